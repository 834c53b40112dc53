import { compact } from 'es-toolkit';
import { CombatStarted, counted, type Entry, inWords, type RulesSummary, runsOf, summarizeRules } from '#engine';
import { pacer } from '../pacer.js';
import type { DiceAudit } from './dice-audit.js';
import { finding, type Flaw, flawAt } from './flaw.js';
import { type ChainedEntry, checkHead, decodeNext, type EntrySource } from './hash-chain.js';
import { LogAudit } from './log-audit.js';
import { surveyLog } from './survey-log.js';

export interface Verdict {
  readonly ok: boolean;
  readonly id: string | null;
  /** The hash of the last entry in the chain. */
  readonly head: string | null;
  readonly entries: number;
  /** The first bad entry, and where the chain breaks. */
  readonly problems: readonly Flaw[];
  /** How many of the server's dice were checked against their secret, and how many could not be. */
  readonly dice: { readonly checked: number; readonly unproved: number };
  /** The entries with unproved dice, each run from its first seq to its last. */
  readonly unprovedIn?: readonly (readonly [number, number])[];
  /** How the log's rules compare with the shipped ones. Absent if entry 0 is bad. */
  readonly rules?: RulesSummary;
  /** What this check could not show. */
  readonly notes: readonly string[];
}

export interface VerifyOptions {
  /** The combat's dice key, which proves rolls whose secret is not revealed yet. */
  readonly key?: string;
  readonly signal?: AbortSignal;
}

export const unprovedNote = (count: number): string =>
  `${counted(count, 'server roll')} cannot be checked here, since the secret has not been revealed in this log.`;

const MAX_NAMED = 10;

function notesOn({ unproved, rekeyed, spentBefore }: DiceAudit, forkOf: Entry['forkOf']): string[] {
  const notes: string[] = [];
  if (unproved > 0) notes.push(unprovedNote(unproved));
  if (spentBefore.length > 0) {
    const more = spentBefore.length > MAX_NAMED ? [`${spentBefore.length - MAX_NAMED} more`] : [];
    const entries = inWords([...spentBefore.slice(0, MAX_NAMED), ...more]);
    notes.push(`Dice that a refused request had used were spent before entry ${entries}.`);
  }
  if (rekeyed.length > 0)
    notes.push(`The dice changed to a new secret at entry ${inWords(rekeyed)}, as they do after an import.`);
  if (forkOf)
    notes.push(
      `This is a what-if copy of ${forkOf.combat}; the dice up to entry ${forkOf.seq} are proved by that log.`,
    );
  return notes;
}

/** Checks the hash chain, the server's dice, and every entry against the rules. It reads the log twice. */
export async function verify(source: EntrySource, { key, signal }: VerifyOptions = {}): Promise<Verdict> {
  const survey = await surveyLog(source, signal);
  let first: Entry | undefined;
  let last: ChainedEntry | undefined;
  let audit: LogAudit | undefined;
  let altered: Flaw | undefined;
  let broken = survey.count === 0 ? flawAt(0, undefined, finding('unreadable', 'The log is empty.')) : undefined;
  let entries = 0;
  const pace = pacer(signal);
  for await (const unverified of source()) {
    const next = decodeNext(unverified, last);
    if ('kind' in next) {
      broken = flawAt(entries, unverified.line, next);
      break;
    }
    last = next;
    first ??= next.entry;
    audit ??= new LogAudit(first, survey, key);
    const found = altered ? undefined : audit.check(next);
    if (found) altered = flawAt(entries, next.line, found);
    if (++entries === survey.count) break;
    await pace();
  }
  const problems = compact([altered, broken]);
  const start = altered?.seq === 0 ? undefined : first?.events[0];
  const rules = start && CombatStarted.is(start) ? summarizeRules(start.data.rules) : undefined;
  return {
    ok: problems.length === 0,
    id: first?.combat ?? null,
    head: last?.hash ?? null,
    entries,
    problems,
    dice: { checked: audit?.dice.checked ?? 0, unproved: audit?.dice.unproved ?? 0 },
    unprovedIn: audit?.dice.unproved ? runsOf([...audit.dice.unprovedIn].sort((a, b) => a - b)) : undefined,
    rules,
    notes: compact([rules?.note, ...(audit ? notesOn(audit.dice, first?.forkOf) : [])]),
  };
}

const NO_HEAD = 'No head was given, so a log that was cut short or wholly rewritten would pass too.';

/** Adds to a log's verdict whether the log ends in the hash `given`. It is a step apart, so that callers can share a verdict. */
export async function withHeadChecked(verdict: Verdict, source: EntrySource, given?: string): Promise<Verdict> {
  const { problems, entries, notes, rules } = verdict;
  if (given === undefined) return { ...verdict, notes: notes.toSpliced(rules?.note ? 1 : 0, 0, NO_HEAD) };
  const head = given.trim().toLowerCase();
  const chainBreaks = problems.some(({ seq }) => seq === entries);
  const flaw = chainBreaks || head === verdict.head ? undefined : await checkHead(source, entries, head);
  return flaw ? { ...verdict, ok: false, problems: [...problems, flaw] } : verdict;
}
