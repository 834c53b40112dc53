import { compact } from 'es-toolkit';
import { CombatStarted, counted, type Entry, inWords, type RulesSummary, summarizeRules, Timeline } from '#engine';
import { pacer } from '../pacer.js';
import { DiceAudit } from './dice-audit.js';
import { finding, type Finding, type Flaw, flawAt } from './flaw.js';
import { type ChainedEntry, checkHead, followChain, type UnverifiedEntry } from './hash-chain.js';
import { checkOutcome, rulesOf } from './outcome-check.js';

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
  /** How the log's rules compare with the shipped ones. Absent if entry 0 is bad. */
  readonly rules?: RulesSummary;
  /** What this check could not show. */
  readonly notes: readonly string[];
}

export interface VerifyOptions {
  /** The hash that the last entry must have. */
  readonly head?: string;
  /** The combat's dice key, which proves rolls whose secret is not revealed yet. */
  readonly key?: string;
}

/** Checks each entry's dice and decides it again, and gives the first entry that was altered. */
async function firstAltered(chain: readonly ChainedEntry[], audit: DiceAudit): Promise<Flaw | undefined> {
  if (!chain[0]) return undefined;
  const ruleset = rulesOf(chain[0]);
  if ('kind' in ruleset) return flawAt(0, chain[0].line, ruleset);
  let timeline: Timeline | undefined;

  const check = (entry: Entry): Finding | undefined => {
    const source = audit.sourceOf(entry);
    const wrongDice = audit.checkDraws(entry);
    if (wrongDice) return wrongDice;
    const wasEnded = timeline?.combat.ended ?? false;
    const { after, mismatch } = checkOutcome(timeline ?? ruleset, entry, source);
    if (mismatch) return finding('outcome', mismatch);
    if (timeline) timeline.add(entry, after);
    else timeline = new Timeline([entry]);
    return audit.checkReveal(entry, wasEnded, timeline.combat.ended);
  };

  const pace = pacer();
  for (const { entry, line } of chain) {
    const found = check(entry);
    if (found) return flawAt(entry.seq, line, found);
    await pace();
  }
  return undefined;
}

function notesOn({ unproved, rekeyed }: DiceAudit, forkOf: Entry['forkOf'], head: string | undefined): string[] {
  const notes: string[] = [];
  if (head === undefined)
    notes.push('No head was given, so a log that was cut short or wholly rewritten would pass too.');
  if (unproved > 0) {
    const rolls = counted(unproved, 'server roll');
    notes.push(`${rolls} cannot be checked here, since the secret has not been revealed in this log.`);
  }
  if (rekeyed.length > 0)
    notes.push(`The dice changed to a new secret at entry ${inWords(rekeyed)}, as they do after an import.`);
  if (forkOf)
    notes.push(
      `This is a what-if copy of ${forkOf.combat}; the dice up to entry ${forkOf.seq} are proved by that log.`,
    );
  return notes;
}

/** Checks the hash chain, the head, the server's dice, and every entry against the rules. */
export async function verify(unverified: Iterable<UnverifiedEntry>, options: VerifyOptions = {}): Promise<Verdict> {
  const { head, key } = options;
  const { chain, flaw } = await followChain(unverified);
  const entries = chain.map(({ entry }) => entry);
  const audit = new DiceAudit(entries, key);
  const altered = await firstAltered(chain, audit);
  const chainFlaw = flaw ?? (head === undefined ? undefined : checkHead(chain, head));
  const problems = compact([altered, chainFlaw]);
  const start = altered?.seq === 0 ? undefined : entries[0]?.events[0];
  const rules = start && CombatStarted.is(start) ? summarizeRules(start.data.rules) : undefined;
  return {
    ok: problems.length === 0,
    id: entries[0]?.combat ?? null,
    head: chain.at(-1)?.hash ?? null,
    entries: chain.length,
    problems,
    dice: { checked: audit.checked, unproved: audit.unproved },
    rules,
    notes: compact([rules?.note, ...notesOn(audit, entries[0]?.forkOf, head)]),
  };
}
