import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type CombatRepository, FORMAT, isId } from '#combats';
import { encodeEntry, sha256, type StoredEntry, VersionConflict } from '#event-store';
import { Problem } from '#input';
import { blankCampaign, type Campaign } from './campaign.js';
import type { CampaignEntry, CampaignEvent } from './events.js';
import { evolve } from './evolve.js';

const KEPT_BYTES = 16 * 1024 * 1024;
const TRIES = 40;

export const streamOfCampaign = (id: string): string => `campaign-${id}`;

export const noSuchCampaign = (id: string): Problem =>
  new Problem(404, `There is no campaign "${id.slice(0, 80)}". List the campaigns to see their ids.`);

/** One campaign's log, as far as it has been read. */
export class CampaignLog {
  readonly campaign = blankCampaign();
  readonly entries: CampaignEntry[] = [];
  head: string | null = null;
  size = 0;

  constructor(readonly id: string) {}

  get exists(): boolean {
    return this.entries.length > 0;
  }

  get seq(): number {
    return this.entries.length - 1;
  }

  hashOf(seq: number): string | null {
    return this.entries[seq + 1]?.prev ?? this.head;
  }

  /** The campaign as it stood after an entry. */
  asOf(seq: number): Campaign {
    if (seq === this.seq) return this.campaign;
    const then = blankCampaign();
    for (const { events, at } of this.entries.slice(0, seq + 1)) for (const event of events) evolve(then, event, at);
    return then;
  }

  next(events: readonly CampaignEvent[], request?: CampaignEntry['request']): CampaignEntry {
    const { id: campaign, seq, head: prev } = this;
    return { format: FORMAT, campaign, seq: seq + 1, at: new Date().toISOString(), prev, request, events };
  }

  /** Takes in the next entry: its hash first, then its format. */
  absorb({ seq, text, hash }: StoredEntry): void {
    const which = `Entry ${seq} of campaign ${this.id}`;
    const damaged = (): Problem => new Problem(409, `${which} is damaged. Restore the store from a backup.`);
    const entry = sha256(text) === hash ? (JSON.parse(text) as CampaignEntry) : undefined;
    if (entry && entry.format > FORMAT)
      throw new Problem(409, `${which} was written by a newer Roundkeeper. Upgrade this one to open it.`);
    if (entry?.prev !== this.head || entry.seq !== this.seq + 1 || entry.campaign !== this.id) throw damaged();
    try {
      for (const event of entry.events) evolve(this.campaign, event, entry.at);
    } catch {
      throw damaged();
    }
    this.entries.push(entry);
    this.head = hash;
    this.size += text.length;
  }
}

/** Keeps the ledgers folded, and lets one piece of work at a time at each. */
export class CampaignRepository {
  private readonly kept = new LRUCache<string, CampaignLog>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ size }) => Math.min(size + 1, KEPT_BYTES / 4),
  });

  constructor(private readonly shelf: CombatRepository) {}

  /** Gives `work` the latest ledger, which has no entry if there is no such campaign. A combat's turn comes first. */
  inTurn<T>(id: string, work: (ledger: CampaignLog) => Promise<T> | T): Promise<T> {
    return this.shelf.inTurn(streamOfCampaign(id), async () => {
      const ledger = this.kept.get(id) ?? new CampaignLog(id);
      this.kept.delete(id);
      if (isId(id)) await this.readTail(ledger);
      try {
        return await work(ledger);
      } finally {
        if (ledger.exists) this.kept.set(id, ledger);
      }
    });
  }

  /** Does `work`, and again on the longer ledger if another instance wrote first. */
  async insisting<T>(ledger: CampaignLog, work: () => Promise<T>): Promise<T> {
    for (let tried = 0; tried < TRIES; tried++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof VersionConflict)) throw error;
        if (tried > 0) await sleep(Math.random() * tried);
        await this.readTail(ledger);
      }
    }
    throw new Problem(409, 'Other writers kept getting to this campaign first. Send the request again.');
  }

  async append(ledger: CampaignLog, entry: CampaignEntry): Promise<void> {
    const sealed = encodeEntry(entry);
    await this.shelf.store.append(streamOfCampaign(ledger.id), [sealed]);
    ledger.absorb(sealed);
  }

  private async readTail(ledger: CampaignLog): Promise<void> {
    for (const sealed of await this.shelf.store.read(streamOfCampaign(ledger.id), ledger.seq + 1))
      ledger.absorb(sealed);
  }
}
