import type { DiceSource } from '../dice/dice-source.js';
import { openText, reasonText } from '../events/common-fields.js';
import { C11 } from '../rules/referee-rule.js';
import { type Objection, refuse } from '../rules/refusal.js';
import type { Rule } from '../rules/rule.js';
import type { RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import { applyEvent } from '../state/evolve.js';
import type { GameEvent } from '../state/game-event.js';
import type { AnyEventDefinition, Combat, Decision, EventDefinition } from '../state/ruleset.js';

export const RuleOverridden = defineEvent('RuleOverridden', {
  about: 'The referee carries out a command that a rule refuses.',
  fields: { rule: openText, reason: reasonText },
  describe: ({ rule: id, reason }) => `The referee overrides ${id}: ${reason}`,
});

/** Collects the events of one command, and applies each to the state as it is emitted. */
export class CommandDecision<S extends RulesetState = RulesetState> implements Decision<S> {
  readonly events: GameEvent[] = [];
  finished: string[] = [];
  private overridden: readonly Rule[] = [];

  constructor(
    public combat: Combat<S>,
    readonly seq: number,
    readonly dice: DiceSource,
    private readonly override?: string,
  ) {}

  emit<D extends object>(
    kind: EventDefinition<D, S> | EventDefinition<D>,
    source: Rule,
    data: NoInfer<D>,
    causes?: readonly (number | undefined)[],
  ): void {
    const { round, step } = this.combat;
    const event: { -readonly [K in keyof GameEvent]: GameEvent[K] } = {
      type: kind.type,
      seq: this.seq,
      round,
      phase: step.phase,
      rule: source.id,
      data: data as GameEvent['data'],
    };
    const earlier = causes?.filter(
      (seq, at): seq is number => seq !== undefined && seq !== this.seq && causes.indexOf(seq) === at,
    );
    if (earlier?.length) event.causes = earlier;
    this.combat = applyEvent(this.combat, kind as AnyEventDefinition<S>, event);
    // An event that opens a round or a step belongs to what it opens.
    event.round = this.combat.round;
    event.phase = this.combat.step.phase;
    this.events.push(event);
  }

  enforce(objections: readonly Objection[]): void {
    const [first] = objections;
    if (!first) return;
    const firm = objections.find((one) => one.firm);
    if (this.override === undefined) refuse({ ...first, firm: firm !== undefined });
    if (firm) refuse({ ...firm, instead: `${firm.instead} No override lifts this.` });
    for (const { rule: lifted } of objections) {
      if (this.overridden.includes(lifted)) continue;
      this.overridden = [...this.overridden, lifted];
      this.emit(RuleOverridden, C11, { rule: lifted.id, reason: this.override });
    }
  }

  endTurn(actor: string): void {
    this.finished.push(actor);
  }
}
