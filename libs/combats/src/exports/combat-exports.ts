import type { StoredEntry } from '#event-store';
import { Problem } from '#input';
import { type CombatRepository, noSuchCombat } from '../log/combat-repository.js';
import { ignoreUnreadable } from '../log/stream-errors.js';
import { finding, flawAt } from '../verification/flaw.js';
import type { UnverifiedEntry } from '../verification/hash-chain.js';
import { type Verdict, verify } from '../verification/verify-log.js';
import { readExport, toLine } from './ndjson.js';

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

/** Verifies an export for import. */
export async function verifyForImport(readEntries: () => Iterable<UnverifiedEntry>): Promise<VerifiedLog> {
  const { id, problems } = await verify(readEntries());
  const [flaw] = problems;
  if (flaw || id === null) {
    const detail = `${flaw?.detail} Nothing was imported; export the combat again.`;
    throw new Problem(400, detail, {
      line: flaw?.line,
      errors: [{ path: `line ${flaw?.line ?? 1}`, message: flaw?.detail ?? detail }],
    });
  }
  return { id, entries: [...readEntries()].map(({ line, text, hash = '' }, seq) => ({ seq, text, hash, line })) };
}

/** Runs around the storing of an imported log. It calls `store` to go ahead, or throws to refuse the log. */
export type ImportGuard = (log: VerifiedLog, store: () => Promise<Imported>) => Promise<Imported>;

const NO_GUARD: ImportGuard = (_log, store) => store();

/** Exports, imports and verifies combats. It works on entries as they are stored, so a damaged log can be exported. */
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
    const stored = await this.readAll(id);
    if (stored.length === 0) throw noSuchCombat(id);
    // Without a key that can be read, the verdict counts the dice of an open combat as unproved.
    const key = await this.combats.diceKeys.read(id).catch(ignoreUnreadable);
    const verdict = await verify(stored, { head, key });
    if (verdict.id === null || verdict.id === id) return verdict;
    const flaw = flawAt(0, undefined, finding('chain', `It belongs to another combat, ${verdict.id}.`));
    return { ...verdict, ok: false, problems: [flaw] };
  }

  async import(file: string): Promise<Imported> {
    return this.importVerified(await verifyForImport(() => readExport(file)), this.guard);
  }

  /** The entries of a log that this store lacks. Throws a 409 if the stored log differs from it. */
  async missingEntries({ id, entries }: VerifiedLog): Promise<StoredEntry[]> {
    const stored = await this.readAll(id);
    const differing = entries.find(({ seq, hash }) => seq < stored.length && stored[seq]?.hash !== hash);
    if (differing) {
      const detail = `Line ${differing.line} (entry ${differing.seq}) differs from that entry of combat ${id} here. Nothing was imported; import it into another store.`;
      throw new Problem(409, detail, { line: differing.line });
    }
    return entries.slice(stored.length).map(({ seq, text, hash }) => ({ seq, text, hash }));
  }

  /** Stores the entries of a verified log that this store lacks. */
  importVerified(log: VerifiedLog, guard = NO_GUARD): Promise<Imported> {
    const { id, entries } = log;
    const store = async (): Promise<Imported> => {
      const added = await this.missingEntries(log);
      if (added.length > 0) await this.combats.appendStored(id, added);
      return { id, seq: entries.length - 1, head: entries.at(-1)?.hash ?? '', added: added.length };
    };
    return this.combats.withLock(id, () => guard(log, () => this.combats.retryOnConflict(id, store)));
  }

  private async readAll(id: string): Promise<StoredEntry[]> {
    const entries: StoredEntry[] = [];
    for await (const page of this.combats.readPages(id)) entries.push(...page);
    return entries;
  }
}
