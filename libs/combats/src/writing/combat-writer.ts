import { setTimeout as sleep } from 'node:timers/promises';
import type { Combat, Command, Correction, Entry, Fight } from '#engine';
import { canonical, sha256, VersionConflict } from '#event-store';
import { Problem } from '#input';
import type { Caller } from '../caller.js';
import { type CombatLog, streamOf, type Written } from '../log/combat-log.js';
import { type CombatRepository, noSuchCombat } from '../log/combat-repository.js';
import { newKey, readKey, storeKey } from '../log/dice-keys.js';
import { newId } from '../log/ids.js';
import { viewerOf } from '../reading/viewer.js';
import { type Answer, answerOf } from './answer.js';
import { forkOf } from './fork.js';
import { UncommittedEntries } from './uncommitted-entries.js';
import type { WriteCoordinator, WriteHooks, WriteRequest } from './write-hooks.js';

/** How often a request is decided again when other instances keep getting in first. */
const TRIES = 40;

export interface WriteOptions {
  readonly idempotencyKey?: string;
  readonly dryRun?: boolean;
}

export interface CreateOptions extends WriteOptions {
  /** Played right after the creation, and stored with it or not at all. */
  readonly commands?: readonly (Command | Correction)[];
}

export interface CommandOptions extends WriteOptions {
  /** The seq that the combat must be at. */
  readonly ifMatch?: number;
}

const digestOf = (request: unknown): string => sha256(canonical(request));

/** Keys are each sender's own, and are kept as hashes since senders may put anything in them. */
const keyOf = ({ author }: Caller, key: string): string => sha256(`${author.link ?? author.role}:${key}`).slice(0, 32);

/** The id of what a request creates. A repeat with the same key comes to the same id. */
export const idFor = (caller: Caller, key: string | undefined): string =>
  newId(key === undefined ? undefined : keyOf(caller, key));

/** What a stored request is known by, if it has an idempotency key. */
export const signatureOf = (
  caller: Caller,
  { idempotencyKey }: WriteOptions,
  request: unknown,
): { key: string; digest: string } | undefined =>
  idempotencyKey === undefined ? undefined : { key: keyOf(caller, idempotencyKey), digest: digestOf(request) };

export const keyReused = (): Problem =>
  new Problem(409, 'This Idempotency-Key came with another request before. Send that request, or use a new key.');

/** Writes combats: each request is decided on the latest state and stored in one append, or not at all. */
export class CombatWriter {
  constructor(
    private readonly shelf: CombatRepository,
    private readonly steward: WriteCoordinator,
  ) {}

  create(fight: Fight, caller: Caller, terms: CreateOptions = {}): Promise<Answer> {
    const { commands = [], idempotencyKey } = terms;
    return this.write(idFor(caller, idempotencyKey), caller, terms, { fight, commands }, (log, draft, escort) => {
      if (log.exists) throw keyReused();
      draft.create(escort.fight(fight));
      commands.forEach((command, index) => draft.give(escort.command(command, draft, { index }), { index }));
    });
  }

  /** Takes one command, or a list. */
  record(
    id: string,
    given: Command | Correction | readonly (Command | Correction)[],
    caller: Caller,
    terms: CommandOptions = {},
  ): Promise<Answer> {
    const commands = [given].flat();
    return this.write(id, caller, terms, { commands }, (log, draft, escort) => {
      if (!log.exists) throw noSuchCombat(id);
      if (terms.ifMatch !== undefined && terms.ifMatch !== log.tip.seq) {
        throw new Problem(
          409,
          `The combat is at entry ${log.tip.seq}, not ${terms.ifMatch}. Read its state, and send again with If-Match: "${log.tip.seq}".`,
        );
      }
      const mayBeDiscarded = terms.dryRun === true || commands.length > 1;
      commands.forEach((typed, index) => {
        const where = Array.isArray(given) ? { index } : {};
        const command = caller.policy ? caller.policy.authorize(draft, typed, { mayBeDiscarded, ...where }) : typed;
        draft.give(escort.command(command, draft, where), where);
      });
    });
  }

  /** A what-if copy of a combat as it stood after an entry, by default its last. */
  async fork(
    parentId: string,
    seq: number | undefined,
    caller: Caller,
    { idempotencyKey }: WriteOptions = {},
  ): Promise<Answer> {
    const parent = await this.shelf.open(parentId);
    const id = idFor(caller, idempotencyKey);
    return this.insisting(id, async (log) => {
      const { combat, seq: forkedAt } = log.exists ? (log.timeline.entries[0]?.forkOf ?? {}) : {};
      if (log.exists && (combat !== parent.id || (seq ?? forkedAt) !== forkedAt)) throw keyReused();
      if (!log.exists) {
        const unstored = await this.fetchKey(log);
        await this.store(log, forkOf(parent, seq ?? parent.tip.seq, id, (log.key ?? unstored) as string), unstored);
      }
      return this.answerAgain(log, caller, 0, forkedAt ?? log.tip.seq);
    });
  }

  private write(
    id: string,
    caller: Caller,
    terms: WriteOptions,
    asked: WriteRequest,
    fill: (log: CombatLog, draft: UncommittedEntries, escort: WriteHooks) => void,
  ): Promise<Answer> {
    const signature = signatureOf(caller, terms, asked.fight ? [asked.fight, asked.commands] : asked.commands);
    const work = async (log: CombatLog, escort: WriteHooks): Promise<Answer> => {
      const unstored = terms.dryRun || log.key !== undefined ? undefined : await this.fetchKey(log);
      const first = signature && log.requests.get(signature.key);
      if (first?.request) {
        if (first.request.digest !== signature?.digest) throw keyReused();
        return escort.close(this.answerAgain(log, caller, first.request.first, first.seq));
      }

      const draft = new UncommittedEntries(log, caller.author, terms.dryRun ? undefined : (log.key ?? unstored));
      const before = log.exists ? log.timeline.combat : undefined;
      fill(log, draft, escort);
      escort.check(before, draft);
      if (signature) draft.sign(signature.key, signature.digest);
      if (!terms.dryRun) await this.store(log, draft.written, unstored, escort);

      const entries = draft.written.map(({ entry }) => entry);
      const origin = (log.exists ? log.timeline.entries[0] : entries[0]) as Entry;
      const sight = viewerOf(caller, () => (terms.dryRun ? draft.timeline() : log.timeline));
      const answer = answerOf({ origin, seq: draft.seq, entries, before: () => before, after: draft.combat }, sight);
      return escort.close(terms.dryRun ? { ...answer, dryRun: true } : answer);
    };
    return this.insisting(id, (log) => this.steward.attend(log, asked, work));
  }

  /** Fetches the combat's key. If it has none yet, gives a new one, which is stored only with an entry. */
  private async fetchKey(log: CombatLog): Promise<string | undefined> {
    log.key = await readKey(this.shelf.store, log.id);
    return log.key === undefined ? newKey() : undefined;
  }

  private async store(
    log: CombatLog,
    written: readonly Written[],
    unstoredKey: string | undefined,
    escort?: WriteHooks,
  ): Promise<void> {
    if (written.length === 0) return;
    if (unstoredKey !== undefined) {
      await storeKey(this.shelf.store, log.id, unstoredKey);
      log.key = unstoredKey;
    }
    const entries = written.map(({ sealed }) => sealed);
    const append = (): Promise<void> => this.shelf.store.append(streamOf(log.id), entries);
    await (escort ? escort.store(append) : append());
    for (const one of written) log.add(one);
    this.shelf.keep(log);
  }

  private answerAgain({ timeline }: CombatLog, caller: Caller, first: number, seq: number): Answer {
    const before = (): Combat | undefined => (first === 0 ? undefined : timeline.stateAfter(first - 1));
    const settled = {
      origin: timeline.entries[0] as Entry,
      seq,
      entries: timeline.entries.slice(first, seq + 1),
      before,
      after: timeline.stateAfter(seq),
    };
    return answerOf(
      settled,
      viewerOf(caller, () => timeline),
    );
  }

  /** Does `work` on the latest log, and again if another instance wrote first. */
  private insisting(id: string, work: (log: CombatLog) => Promise<Answer>): Promise<Answer> {
    return this.shelf.inTurn(id, async () => {
      for (let tried = 0; tried < TRIES; tried++) {
        try {
          return await work(await this.shelf.find(id));
        } catch (error) {
          if (!(error instanceof VersionConflict)) throw error;
          if (tried > 0) await sleep(Math.random() * tried);
        }
      }
      throw new Problem(
        409,
        'Other writers kept getting to this combat first, and nothing was stored. Send the request again.',
      );
    });
  }
}
