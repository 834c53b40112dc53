import type { StoredEntry } from '#event-store';
import { Problem } from '#input';
import { type CombatRepository, noSuchCombat } from '../log/combat-repository.js';
import { ignoreUnreadable } from '../log/stream-errors.js';
import { readExport, toLine, type UnverifiedEntry } from '../verification/ndjson.js';
import { type Verdict, verify } from '../verification/verify.js';

export interface Imported {
  readonly id: string;
  readonly seq: number;
  readonly head: string;
  /** How many entries were new here. */
  readonly added: number;
}

/** A log that has been verified and can be stored. */
export interface VerifiedLog {
  readonly id: string;
  readonly entries: readonly (StoredEntry & { readonly line?: number })[];
}

/** Checks an exported file, with no store. */
export const verifyFile = (file: string, head?: string): Promise<Verdict> => verify(readExport(file), { head });

/** Verifies an export for import. An entry that older rules decided otherwise is no reason to refuse it. */
export async function checkClaims(claims: () => Iterable<UnverifiedEntry>): Promise<VerifiedLog> {
  const { id, problems } = await verify(claims());
  const flaw = problems.find(({ kind }) => kind !== 'rulesChanged');
  if (flaw || id === null) {
    const detail = `${flaw?.detail} Nothing was imported; export the combat again.`;
    throw new Problem(400, detail, {
      line: flaw?.line,
      errors: [{ path: `line ${flaw?.line ?? 1}`, message: flaw?.detail ?? detail }],
    });
  }
  return { id, entries: [...claims()].map(({ line, text, hash = '' }, seq) => ({ seq, text, hash, line })) };
}

export const checkImport = (file: string): Promise<VerifiedLog> => checkClaims(() => readExport(file));

/** Stands before the storing of an imported log, and may refuse it. */
export type ImportGuard = (log: VerifiedLog, store: () => Promise<Imported>) => Promise<Imported>;

const NO_GUARD: ImportGuard = (_log, store) => store();

/** Logs as they are stored, sound or not: out of the store, into it, and checked in place. */
export class CombatExports {
  constructor(
    private readonly combats: CombatRepository,
    private readonly guard = NO_GUARD,
  ) {}

  /** The log as NDJSON, in pieces. It rejects before the first piece if there is no such combat. */
  async export(id: string): Promise<AsyncIterable<string>> {
    const pages = this.combats.readPages(id);
    const first = await pages.next();
    if (first.done) throw noSuchCombat(id);
    return (async function* (): AsyncGenerator<string> {
      yield first.value.map(toLine).join('');
      for await (const page of pages) yield page.map(toLine).join('');
    })();
  }

  async verify(id: string, head?: string): Promise<Verdict> {
    const stored = await this.stored(id);
    if (stored.length === 0) throw noSuchCombat(id);
    // Without a key that can be read, the verdict counts the dice of an open combat as unproved.
    const key = await this.combats.diceKeys.read(id).catch(ignoreUnreadable);
    const verdict = await verify(stored, { head, key });
    if (verdict.id === null || verdict.id === id) return verdict;
    return {
      ...verdict,
      ok: false,
      problems: [{ seq: 0, kind: 'chain', detail: `Entry 0: It belongs to another combat, ${verdict.id}.` }],
    };
  }

  async import(file: string): Promise<Imported> {
    return this.admit(await checkImport(file), this.guard);
  }

  /** The entries of a log that are not here yet. It is refused if the log here says something else. */
  async missing({ id, entries }: VerifiedLog): Promise<StoredEntry[]> {
    const stored = await this.stored(id);
    const other = entries.find(({ seq, hash }) => seq < stored.length && stored[seq]?.hash !== hash);
    if (other) {
      const detail = `Line ${other.line} (entry ${other.seq}) differs from that entry of combat ${id} here. Nothing was imported; import it into another store.`;
      throw new Problem(409, detail, { line: other.line });
    }
    return entries.slice(stored.length).map(({ seq, text, hash }) => ({ seq, text, hash }));
  }

  /** Stores what is missing of a log. */
  admit(log: VerifiedLog, guard = NO_GUARD): Promise<Imported> {
    const { id, entries } = log;
    const store = async (): Promise<Imported> => {
      const added = await this.missing(log);
      if (added.length > 0) await this.combats.appendStored(id, added);
      return { id, seq: entries.length - 1, head: entries.at(-1)?.hash ?? '', added: added.length };
    };
    return this.combats.withLock(id, () => guard(log, () => this.combats.retryOnConflict(id, store)));
  }

  private async stored(id: string): Promise<StoredEntry[]> {
    const entries: StoredEntry[] = [];
    for await (const page of this.combats.readPages(id)) entries.push(...page);
    return entries;
  }
}
