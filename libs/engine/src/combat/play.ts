import type { DiceSource } from './cup.js';
import { type AnyEventDefinition, applyEvent, defineEvent, type EventDefinition, type GameEvent } from './fact.js';
import { type Objection, refuse } from './refusal.js';
import { rule, type Rule } from './rule.js';
import type { Combat, RulesetState } from './state.js';

export const C11 = rule(
  'C11†',
  '**The referee** may at any time `damage`, `heal`, set or clear a condition, record a `roll` (morale, a save) ' +
    'or a `note`. None of these is an attack. With `override: "reason"` the referee carries out an action that a ' +
    'rule of turn, timing or equipment refuses; the log names the rule and the reason, and the action costs what ' +
    'it would. An override never lifts C1, C4, C7, C8 or C12.',
);

export const RuleOverridden = defineEvent<{ rule: string; reason: string }>('RuleOverridden', {
  describe: ({ rule: id, reason }) => `The referee overrides ${id}: ${reason}`,
});

/** One command being decided: the events so far, and the state that they have led to. */
export class Decision<S extends RulesetState = RulesetState> {
  readonly events: GameEvent[] = [];
  /** Those whose part in the open step is over, until the step is settled. */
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

  /** Refuses with the first objection, unless the referee overrides and all of them can be overridden. */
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

  /** Ends an actor's part in the open step. */
  endTurn(actor: string): void {
    this.finished.push(actor);
  }
}
