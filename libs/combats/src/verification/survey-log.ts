import { DISPUTE_EVENTS, LIMITS, TimelineRevised } from '#engine';
import { pacer } from '../pacer.js';
import type { EntrySource } from './hash-chain.js';

/** What the check of an entry must know of the entries after it. */
export interface LogSurvey {
  /** How many entries there are to check. A stored log may grow while it is checked. */
  readonly count: number;
  readonly revealedSecrets: readonly string[];
  /** The seq of the last correction or dispute, or 0. Only up to there need the past be kept. */
  readonly lastLookingBack: number;
}

// An entry is canonical JSON, in whose strings every quote is escaped, so users' text matches none of these.
const REVEAL = /"reveal":\{"next":"[0-9a-f]{64}","secret":"([0-9a-f]{64})"\}/;
const LOOKING_BACK = [TimelineRevised, ...DISPUTE_EVENTS].map(({ type }) => `"type":"${type}"`);

/** Reads through a log without parsing it. Nothing here is trusted: a false finding can only make the check fail. */
export async function surveyLog(source: EntrySource, signal?: AbortSignal): Promise<LogSurvey> {
  const revealedSecrets: string[] = [];
  let [count, lastLookingBack] = [0, 0];
  const pace = pacer(signal);
  for await (const { text, hash } of source()) {
    const secret = REVEAL.exec(text)?.[1];
    // A copy, since a part of a string keeps all of that in memory.
    if (secret !== undefined) revealedSecrets.push(Buffer.from(secret).toString());
    if (LOOKING_BACK.some((mark) => text.includes(mark))) lastLookingBack = count;
    count++;
    if (hash === undefined || count > LIMITS.entries + 1) break;
    await pace();
  }
  return { count, revealedSecrets, lastLookingBack };
}
