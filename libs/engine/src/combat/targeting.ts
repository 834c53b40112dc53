import type { Action, Aims, AnyCommand } from './ruleset.js';
import { type Combat, type Combatant, combatantById } from './state.js';

/** Those at whom a command may be aimed. Equal ones have the same `number`. */
export interface Targeting {
  readonly number: number;
  readonly offered: { readonly aims: Aims; readonly targets: readonly string[]; readonly allies: readonly string[] };
}

/** The `vantage` of an action whose targets are the same for all of a side. */
export const sameForAll = (): string => '';

/** The targets of one action's choices. They are sifted once for each vantage, so a crowd costs no more than its size. */
export class Targetings {
  private readonly byVantage = new Map<string, Targeting | undefined>();
  private readonly byContent = new Map<string, Targeting>();

  constructor(
    private readonly combat: Combat,
    private readonly action: Action,
  ) {}

  /** Nothing, if the choice needs a target and has none. */
  of(choice: AnyCommand, aims: Aims): Targeting | undefined {
    const actor = combatantById(this.combat, choice.actor as string);
    const vantage = this.action.targetingKey?.(this.combat, choice);
    if (vantage === undefined) return this.sift(actor, choice, aims);
    const key = `${aims}\0${actor.side}\0${vantage}`;
    if (!this.byVantage.has(key)) this.byVantage.set(key, this.sift(actor, choice, aims));
    return this.byVantage.get(key);
  }

  private sift(actor: Combatant, choice: AnyCommand, aims: Aims): Targeting | undefined {
    const targets: string[] = [];
    const allies: string[] = [];
    for (const one of this.combat.combatants) {
      // Listing the actor among its allies lets a whole group share one offer.
      if ((aims === 'one' && one === actor) || !this.action.targetObjection?.(this.combat, choice, one)) {
        (one.side === actor.side ? allies : targets).push(one.id);
      }
    }
    if (aims === 'one' && allies.length === 1) allies.pop();
    if (aims !== 'any' && targets.length + allies.length === 0) return undefined;

    const offered = { aims, targets, allies };
    const content = JSON.stringify(offered);
    if (!this.byContent.has(content)) this.byContent.set(content, { number: this.byContent.size, offered });
    return this.byContent.get(content);
  }
}
