import { counted, type Entry, inWords, RULES_VERSION, Timeline } from '#engine';
import { pacer } from '../pacer.js';
import { DiceAudit } from './dice-audit.js';
import { type Finding, finding, type Flaw, flawAt } from './flaw.js';
import { type ChainedEntry, checkHead, followChain, type UnverifiedEntry } from './hash-chain.js';
import { checkOutcome } from './outcome-check.js';

export interface Verdict {
  readonly ok: boolean;
  readonly id: string | null;
  /** The hash of the last entry in the chain. */
  readonly head: string | null;
  readonly entries: number;
  /** The first bad entry, after any that only a change in the rules explains. */
  readonly problems: readonly Flaw[];
  /** How many of the server's dice were checked against their secret, and how many could not be. */
  readonly dice: { readonly checked: number; readonly unproved: number };
  /** What this check could not show. */
  readonly notes: readonly string[];
}

export interface VerifyOptions {
  /** The hash that the last entry must have. */
  readonly head?: string;
  /** The combat's dice key, which proves rolls whose secret is not revealed yet. */
  readonly key?: string;
  /** The version of the rules by which entries are decided again. By default, this release's. */
  readonly rules?: number;
}

/** Checks each entry's dice and decides it again, up to the first entry that was altered. */
async function checkEntries(chain: readonly ChainedEntry[], audit: DiceAudit, rules: number): Promise<Flaw[]> {
  let timeline: Timeline | undefined;
  const check = (entry: Entry): Finding | undefined => {
    if (entry.rules > rules)
      return finding('newer', `It was decided under version ${entry.rules} of the rules. Upgrade to check it.`);
    const source = audit.sourceOf(entry);
    const wrongDice = audit.checkDraws(entry);
    if (wrongDice) return wrongDice;
    const wasEnded = timeline?.combat.ended ?? false;
    const { after, mismatch } = checkOutcome(timeline, entry, source);
    if (mismatch && entry.rules === rules) return finding('outcome', mismatch);
    try {
      if (timeline) timeline.add(entry, after);
      else timeline = new Timeline([entry]);
    } catch {
      return finding('outcome', 'Its events cannot be applied.');
    }
    const wrongReveal = audit.checkReveal(entry, wasEnded, timeline.combat.ended);
    if (wrongReveal || !mismatch) return wrongReveal;
    return finding('rulesChanged', `The rules have changed since version ${entry.rules}. ${mismatch}`);
  };

  const flaws: Flaw[] = [];
  const pace = pacer();
  for (const { entry, line } of chain) {
    const found = check(entry);
    if (found) flaws.push(flawAt(entry.seq, line, found));
    if (found && found.kind !== 'rulesChanged') break;
    await pace();
  }
  return flaws;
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
  const { head, key, rules = RULES_VERSION } = options;
  const { chain, flaw } = await followChain(unverified);
  const entries = chain.map(({ entry }) => entry);
  const audit = new DiceAudit(entries, key);
  const problems = await checkEntries(chain, audit, rules);
  const chainFlaw = flaw ?? (head === undefined ? undefined : checkHead(chain, head));
  if (chainFlaw) problems.push(chainFlaw);
  return {
    ok: problems.length === 0,
    id: entries[0]?.combat ?? null,
    head: chain.at(-1)?.hash ?? null,
    entries: chain.length,
    problems,
    dice: { checked: audit.checked, unproved: audit.unproved },
    notes: notesOn(audit, entries[0]?.forkOf, head),
  };
}
