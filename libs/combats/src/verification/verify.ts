import { counted, type Entry, inWords, LIMITS, RULES_VERSION, Timeline } from '#engine';
import { pacer } from '../pacer.js';
import { DiceAudit } from './dice-audit.js';
import { type Finding, finding, type Flaw } from './flaw.js';
import { linked } from './hash-chain.js';
import type { UnverifiedEntry } from './ndjson.js';
import { checkOutcome } from './outcome.js';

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

export interface Grounds {
  /** The hash that the last entry must have. */
  readonly head?: string;
  /** The combat's key, where its store is at hand. */
  readonly key?: string;
  /** The version of the rules that decide again. */
  readonly rules?: number;
}

type Sound = Required<Pick<UnverifiedEntry, 'hash'>> & UnverifiedEntry & { readonly entry: Entry };

const flawAt = (seq: number, { line }: Pick<UnverifiedEntry, 'line'>, { kind, detail }: Finding): Flaw => ({
  seq,
  ...(line !== undefined && { line }),
  kind,
  detail: `${line === undefined ? `Entry ${seq}` : `Line ${line} (entry ${seq})`}: ${detail}`,
});

/** The entries as far as their chain holds, and where it breaks. */
async function followChain(claims: Iterable<UnverifiedEntry>): Promise<{ sound: Sound[]; flaw?: Flaw }> {
  const sound: Sound[] = [];
  const pace = pacer();
  for (const claim of claims) {
    const last = sound.at(-1);
    const tooMany =
      sound.length > LIMITS.entries && finding('chain', `A combat has at most ${LIMITS.entries} entries.`);
    const entry = tooMany || linked(claim, sound.length, last && { hash: last.hash, combat: last.entry.combat });
    if ('kind' in entry) return { sound, flaw: flawAt(sound.length, claim, entry) };
    sound.push({ ...claim, hash: claim.hash as string, entry });
    await pace();
  }
  return { sound, flaw: sound.length > 0 ? undefined : flawAt(0, {}, finding('unreadable', 'The log is empty.')) };
}

/** Checks each entry's dice and decides it again, up to the first that was altered. */
async function playThrough(sound: readonly Sound[], audit: DiceAudit, rules: number): Promise<Flaw[]> {
  const flaws: Flaw[] = [];
  const pace = pacer();
  let timeline: Timeline | undefined;
  const check = ({ entry }: Sound): Finding | undefined => {
    if (entry.rules > rules)
      return finding('newer', `It was decided under version ${entry.rules} of the rules. Upgrade to check it.`);
    const source = audit.sourceOf(entry);
    const forged = audit.checkDraws(entry);
    if (forged) return forged;
    const wasEnded = timeline?.combat.ended ?? false;
    const after = checkOutcome(timeline, entry, source);
    if (typeof after === 'string' && entry.rules === rules) return finding('outcome', after);
    try {
      if (timeline) timeline.add(entry, typeof after === 'string' ? undefined : after);
      else timeline = new Timeline([entry]);
    } catch {
      return finding('outcome', 'Its events cannot be applied.');
    }
    const changed =
      typeof after === 'string'
        ? finding('rulesChanged', `The rules have changed since version ${entry.rules}. ${after}`)
        : undefined;
    return audit.checkReveal(entry, wasEnded, timeline.combat.ended) ?? changed;
  };
  for (const one of sound) {
    const found = check(one);
    if (found) flaws.push(flawAt(one.entry.seq, one, found));
    if (found && found.kind !== 'rulesChanged') break;
    await pace();
  }
  return flaws;
}

function wrongHead(sound: readonly Sound[], head: string): Flaw | undefined {
  const at = sound.findIndex(({ hash }) => hash === head.trim().toLowerCase());
  if (at === sound.length - 1) return undefined;
  if (at >= 0)
    return flawAt(
      at + 1,
      sound[at + 1] ?? {},
      finding('head', `The log goes on past the given head, which is entry ${at}.`),
    );
  const detail = `The log ends with entry ${sound.length - 1}, and no entry has the given head: its end was cut off, or it was rewritten.`;
  return flawAt(sound.length, {}, finding('head', detail));
}

function notesOn(sound: readonly Sound[], { unproved, rekeyed }: DiceAudit, { head }: Grounds): string[] {
  const forkOf = sound[0]?.entry.forkOf;
  return [
    head === undefined ? 'No head was given, so a log that was cut short or wholly rewritten would pass too.' : [],
    unproved > 0
      ? `${counted(unproved, 'server roll')} cannot be checked here, since the secret has not been revealed in this log.`
      : [],
    rekeyed.length > 0
      ? `The dice changed to a new secret at entry ${inWords(rekeyed)}, as they do after an import.`
      : [],
    forkOf
      ? `This is a what-if copy of ${forkOf.combat}; the dice up to entry ${forkOf.seq} are proved by that log.`
      : [],
  ].flat();
}

/** Checks the hash chain, the head, the server's dice, and every entry against the rules. */
export async function verify(claims: Iterable<UnverifiedEntry>, grounds: Grounds = {}): Promise<Verdict> {
  const { sound, flaw } = await followChain(claims);
  const audit = new DiceAudit(
    sound.map(({ entry }) => entry),
    grounds.key,
  );
  const problems = await playThrough(sound, audit, grounds.rules ?? RULES_VERSION);
  const last = flaw ?? (grounds.head === undefined ? undefined : wrongHead(sound, grounds.head));
  if (last) problems.push(last);
  return {
    ok: problems.length === 0,
    id: sound[0]?.entry.combat ?? null,
    head: sound.at(-1)?.hash ?? null,
    entries: sound.length,
    problems,
    dice: { checked: audit.checked, unproved: audit.unproved },
    notes: notesOn(sound, audit, grounds),
  };
}
