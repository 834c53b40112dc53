import type { Procedure } from '../../state/ruleset.js';

export const PHASES: Procedure['phases'] = [
  { id: 'declare', closedBy: 'reveal', declaring: true },
  { id: 'immediate' },
  { id: 'fast' },
  { id: 'initiative', closedBy: 'rollInitiative' },
  { id: 'melee' },
  { id: 'meleeCheck', closedBy: 'checkMelee' },
  { id: 'afterMelee' },
  { id: 'normal' },
];

/** A step of the round. `beat` is the melee round, in `melee` and `meleeCheck`. */
export interface StepId {
  readonly phase: string;
  readonly beat?: number | null;
}

/** The place of the first step after the melee. It is so high that no melee's rounds reach it. */
const LATE = 1_000_000_000;

const PLACES = new Map([
  ['declare', 0],
  ['immediate', 1],
  ['fast', 2],
  ['initiative', 3],
  ['melee', 2],
  ['meleeCheck', 3],
  ['afterMelee', LATE],
  ['normal', LATE + 1],
]);

/** Each melee round takes two places: its own, and that of its check. */
export const placeOf = ({ phase, beat }: StepId): number => (PLACES.get(phase) ?? 0) + 2 * (beat ?? 0);
