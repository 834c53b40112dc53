import {
  type CombatArchive,
  type CombatLog,
  type CombatRepository,
  readKey,
  streamOf,
  UncommittedEntries,
} from '#combats';
import { AppendTooLarge, VersionConflict } from '#event-store';
import { Problem } from '#input';
import { type CampaignLog, CampaignRepository, noSuchCampaign } from './campaign-repository.js';
import type { Campaign, Engagement } from './campaign.js';
import type { CampaignEvent, Promised } from './events.js';
import { reportOf, takeReport } from './reports.js';

/** How many settled fights are looked at together. */
const BATCH = 32;

/**
 * Brings a campaign up to its combats. It finishes what a crash left half done, and since each of its entries is
 * appended at an expected revision, any number of instances may do so at once.
 */
export class Reconciler {
  readonly ledgers: CampaignRepository;

  constructor(
    private readonly shelf: CombatRepository,
    private readonly filing: CombatArchive,
  ) {
    this.ledgers = new CampaignRepository(shelf);
  }

  /** Does `work` on a campaign that is up to all its combats, and again if another instance wrote first. */
  open<T>(id: string, work: (ledger: CampaignLog) => Promise<T> | T): Promise<T> {
    return this.ledgers.inTurn(id, async (ledger) => {
      if (!ledger.exists) throw noSuchCampaign(id);
      const changed = await this.changedSinceSettled(ledger.campaign);
      return this.ledgers.insisting(ledger, async () => {
        await this.review(ledger, changed);
        return work(ledger);
      });
    });
  }

  /** Brings a campaign up to its unsettled fights, and to `others`. */
  catchUp(ledger: CampaignLog, others: readonly string[]): Promise<void> {
    return this.ledgers.insisting(ledger, () => this.review(ledger, others));
  }

  /** A combat's log, unless it is missing or damaged, which must not close the whole campaign. */
  async readable(id: string): Promise<CombatLog | undefined> {
    try {
      const log = await this.shelf.find(id);
      return log.exists ? log : undefined;
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  private async review(ledger: CampaignLog, others: readonly string[]): Promise<void> {
    for (const id of new Set([...ledger.campaign.unsettled, ...others])) {
      const fight = ledger.campaign.fights.get(id);
      const events = fight ? await this.newsOf(ledger.campaign, fight) : [];
      if (events.length > 0) await this.ledgers.append(ledger, ledger.next(events));
    }
  }

  private async changedSinceSettled({ fights, unsettled }: Campaign): Promise<string[]> {
    const settled = [...fights.values()].flatMap(({ id, report }) => (report && !unsettled.has(id) ? report : []));
    const changed: string[] = [];
    for (let from = 0; from < settled.length; from += BATCH) {
      const looks = settled.slice(from, from + BATCH).map(async ({ combat, seq, archived }) => {
        const tail = await this.shelf.store.read(streamOf(combat), seq + 1, 1);
        return tail.length > 0 || archived !== (await this.filing.isArchived(combat)) ? [combat] : [];
      });
      changed.push(...(await Promise.all(looks)).flat());
    }
    return changed;
  }

  private async newsOf(campaign: Campaign, fight: Engagement): Promise<CampaignEvent[]> {
    const { id, promised, report } = fight;
    if (promised) await this.fulfil(id, promised);
    const log = await this.readable(id);
    const archived = await this.filing.isArchived(id);
    if (log && log.tip.seq >= (report?.seq ?? 0))
      return takeReport(campaign, fight, reportOf(campaign, fight, log.timeline, archived));
    if (!report) return [{ type: 'FightAbandoned', data: { combat: id } }];
    // The log is damaged, or an import has yet to bring it. Archiving the fight still frees its characters.
    return takeReport(campaign, fight, { ...report, archived: archived || report.archived, stakes: undefined });
  }

  /**
   * Stores a promised request, unless an entry has taken its place. Its writer may be slow rather than dead, so
   * letting go of it would not be safe; but once that place is taken, by whatever, the writer can add nothing more.
   */
  private async fulfil(id: string, { first, at, by, commands, signature }: Promised): Promise<void> {
    try {
      const log = await this.shelf.find(id);
      const key = log.tip.seq === first - 1 ? await readKey(this.shelf.store, id) : undefined;
      if (key === undefined || log.tip.seq !== first - 1) return;
      const draft = new UncommittedEntries(log, by, key, at);
      for (const command of commands) {
        if (command.type === 'create') draft.create(command);
        else draft.give(command, {});
      }
      if (signature) draft.sign(signature.key, signature.digest);
      const entries = draft.written.map(({ sealed }) => sealed);
      await this.shelf.store.append(streamOf(id), entries);
    } catch (error) {
      if (!(error instanceof VersionConflict || error instanceof Problem || error instanceof AppendTooLarge))
        throw error;
    }
  }
}
