import type { AnyCommand } from '../commands/commands.js';
import { formatDice } from '../dice/rolls.js';
import { type Combatant, combatantById } from '../state/combat-state.js';
import type { Action, Aims, Combat, ExpectedRoll } from '../state/ruleset.js';

/** The valid targets of a command. Equal lists have the same `number`. */
export interface TargetList {
  readonly number: number;
  readonly offered: { readonly aims: Aims; readonly targets: readonly string[]; readonly allies: readonly string[] };
}

/** The `targetingKey` of an action whose targets are the same for all of a side. */
export const sameForAll = (): string => '';

/** Lists the targets of one action's choices, once for each targeting key, so that the cost grows only with the crowd. */
export class TargetLists {
  private readonly byKey = new Map<string, TargetList | undefined>();
  private readonly byContent = new Map<string, TargetList>();

  constructor(
    private readonly combat: Combat,
    private readonly action: Action,
  ) {}

  /** The targets of a choice, or nothing if it needs one and has none. */
  of(choice: AnyCommand, aims: Aims): TargetList | undefined {
    const actor = combatantById(this.combat, choice.actor as string);
    const targetingKey = this.action.targetingKey?.(this.combat, choice);
    if (targetingKey === undefined) return this.listTargets(actor, choice, aims);
    const key = `${aims}\0${actor.side}\0${targetingKey}`;
    if (!this.byKey.has(key)) this.byKey.set(key, this.listTargets(actor, choice, aims));
    return this.byKey.get(key);
  }

  private listTargets(actor: Combatant, choice: AnyCommand, aims: Aims): TargetList | undefined {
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

/** Something that may be done now. Send `command` with one of `actors` as its `actor`, and with targets if it `aims`. */
export interface Offer {
  /** Empty for a command that has no actor. */
  readonly actors: string[];
  readonly command: { readonly type: string } & Readonly<Record<string, unknown>>;
  readonly aims?: Aims;
  /** The enemies at whom the command may be aimed. */
  readonly targets?: readonly string[];
  /** The allies at whom the command may be aimed. Where it aims at `one`, never the actor itself. */
  readonly allies?: readonly string[];
  /** The rolls that the command may need. */
  readonly rolls?: readonly { readonly name: string; readonly dice: string; readonly keep?: string }[];
}

function rollsOffered(wanted: readonly ExpectedRoll[] | undefined): Offer['rolls'] {
  const rolls = [];
  for (const { name, dice, unused } of wanted ?? []) {
    if (!dice?.count || unused) continue;
    const thrown = formatDice(dice.plus === 0 ? dice : { ...dice, plus: 0 });
    rolls.push(dice.keep ? { name, dice: thrown, keep: dice.keep } : { name, dice: thrown });
  }
  return rolls.length > 0 ? rolls : undefined;
}

/** A key that is equal for choices which can share one offer. */
function keyOf(choice: AnyCommand, aim: TargetList | undefined, rolls: Offer['rolls']): string {
  let key = `${aim?.number}`;
  for (const { name, dice, keep } of rolls ?? []) key += `\0${name}\0${dice}\0${keep}`;
  for (const field in choice) {
    const value = choice[field as keyof AnyCommand];
    if (field !== 'actor' && field !== 'type')
      key += `\0${field}\0${typeof value === 'string' ? value : JSON.stringify(value)}`;
  }
  return key;
}

function offerOf({ actor, ...command }: AnyCommand, aim: TargetList | undefined, rolls: Offer['rolls']): Offer {
  return { actors: [], command, ...aim?.offered, ...(rolls && { rolls }) };
}

function offersOf(combat: Combat, action: Action, choices: readonly AnyCommand[]): Iterable<Offer> {
  const all = new Map<string, Offer>();
  const targetLists = new TargetLists(combat, action);
  for (const choice of choices) {
    if (action.objections?.(combat, choice).length) continue;
    const aims = action.aims?.(combat, choice);
    const aim = aims && targetLists.of(choice, aims);
    if (aims && !aim) continue;
    const rolls = rollsOffered(action.rolls?.(combat, choice));
    const key = keyOf(choice, aim, rolls);
    let offer = all.get(key);
    if (!offer) all.set(key, (offer = offerOf(choice, aim, rolls)));
    if (typeof choice.actor === 'string') offer.actors.push(choice.actor);
  }
  return all.values();
}

/** Every command that may be given now, but for the referee's own. Actors with the same choice share one offer. */
export function offers(combat: Combat): Offer[] {
  if (combat.ended) return [];
  const all: Offer[] = [];
  for (const action of combat.ruleset.actions.values()) {
    const choices = action.choices?.(combat);
    if (!choices?.length) continue;
    for (const offer of offersOf(combat, action, choices)) {
      const isAlone = offer.aims === 'one' && offer.actors.length === 1;
      all.push(isAlone ? { ...offer, allies: offer.allies?.filter((id) => id !== offer.actors[0]) } : offer);
    }
  }
  return all;
}
