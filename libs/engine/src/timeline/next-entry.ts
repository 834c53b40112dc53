import {
  type Combat,
  type Command,
  type Correction,
  decide,
  type Fight,
  suggestName,
  type Refusal,
  type Roller,
  decideStart,
} from '../combat/index.js';
import { RULESETS, rulesetNamed } from '../rulesets.js';
import { correct } from './correcting.js';
import { type CountingRoller, type DecidedEntry, isCorrection, type LoggedDraw } from './entry.js';
import { stepOf } from './step-key.js';
import type { Timeline } from './timeline.js';

/** An entry and the state after it, or a refusal. An entry without events changes nothing, and is not logged. */
export type NextEntry = { readonly entry: DecidedEntry; readonly combat: Combat } | { readonly refusal: Refusal };

const drawing = (draws: readonly LoggedDraw[]): Pick<DecidedEntry, 'draws'> => (draws.length > 0 ? { draws } : {});

export function decideFirstEntry(fight: Fight, roller: Roller): NextEntry {
  const ruleset = rulesetNamed(fight.ruleset);
  if (!ruleset) {
    const detail = `There is no ruleset "${fight.ruleset}". ${suggestName(
      fight.ruleset,
      RULESETS.map(({ id }) => id),
    )}`;
    return { refusal: { kind: 'invalid', path: 'ruleset', detail } };
  }
  const started = decideStart(ruleset, fight, { roller });
  if ('refusal' in started) return started;
  const { combat, events, drawn } = started;
  return {
    combat,
    entry: { seq: 0, command: { ...fight, type: 'create', ruleset: ruleset.id }, events, ...drawing(drawn) },
  };
}

/** Where a log stands. Only a correction needs all of it. */
export interface LogEnd {
  readonly seq: number;
  readonly combat: Combat;
  timeline(): Timeline<DecidedEntry>;
}

export function decideNextEntry(end: LogEnd, given: Command | Correction, roller: CountingRoller): NextEntry {
  const seq = end.seq + 1;
  if (isCorrection(given)) {
    const result = correct(end.timeline(), given, roller);
    if ('refusal' in result) return result;
    return { combat: result.combat, entry: { seq, command: given, events: result.events, ...drawing(result.draws) } };
  }
  const decision = decide(end.combat, given, { seq, roller });
  if ('refusal' in decision) return decision;
  const { combat, command, events, drawn } = decision;
  return { combat, entry: { seq, command, step: stepOf(end.combat, command), events, ...drawing(drawn) } };
}
