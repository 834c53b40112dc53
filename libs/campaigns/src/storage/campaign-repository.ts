import { isId, type RequestSignature, streamErrors } from '#combats';
import { Aggregate, type EventStore, type StreamDefinition, StreamRepository } from '#event-store';
import { Problem } from '#input';
import { blankCampaign, type Campaign } from '../state/campaign.js';
import { CAMPAIGN_FORMAT, type CampaignEntry, type CampaignEvent } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { upcastEntry } from '../state/upcast-entry.js';

export const noSuchCampaign = (id: string): Problem =>
  new Problem(404, `There is no campaign "${id.slice(0, 80)}". List the campaigns to see their ids.`);

/** One campaign's log, as far as it has been read: the aggregate of a `campaign-<id>` stream. */
export class CampaignLog extends Aggregate<CampaignEntry> {
  readonly campaign = blankCampaign();
  readonly entries: CampaignEntry[] = [];

  apply(entry: CampaignEntry): void {
    if (entry.campaign !== this.id) throw new Error('The entry belongs to another campaign');
    for (const event of entry.events) evolve(this.campaign, event, entry.at);
    this.entries.push(entry);
  }

  hashOf(seq: number): string | null {
    return this.entries[seq + 1]?.prev ?? this.head;
  }

  /** The campaign as it stood after an entry. For the last entry this is the shared `campaign`, not a copy. */
  asOf(seq: number): Campaign {
    if (seq === this.seq) return this.campaign;
    const past = new CampaignLog(this.id);
    for (const entry of this.entries.slice(0, seq + 1)) past.apply(entry);
    return past.campaign;
  }

  nextEntry(events: readonly CampaignEvent[], request?: RequestSignature): CampaignEntry {
    const { id: campaign, seq, head: prev } = this;
    return { format: CAMPAIGN_FORMAT, campaign, seq: seq + 1, at: new Date().toISOString(), prev, request, events };
  }
}

export const campaignStreamName = (id: string): string => `campaign-${id}`;

export const CAMPAIGN_STREAM: StreamDefinition<CampaignEntry, CampaignLog> = {
  streamName: campaignStreamName,
  isValidId: isId,
  create: (id) => new CampaignLog(id),
  format: CAMPAIGN_FORMAT,
  chained: true,
  upcast: upcastEntry,
  errors: streamErrors((id) => `campaign ${id}`),
};

export class CampaignRepository extends StreamRepository<CampaignEntry, CampaignLog> {
  constructor(store: EventStore) {
    super(store, CAMPAIGN_STREAM);
  }

  /** As `update`, but a conflict is left to the caller. Whoever needs a combat's lock too must take that one first. */
  withLatest<T>(id: string, work: (log: CampaignLog) => Promise<T> | T): Promise<T> {
    return this.withLock(id, async () => work(await this.load(id)));
  }

  /** As `withLatest`, for work that can do without the campaign. If its log cannot be read, `otherwise` is told why. */
  withLatestOr<T>(
    id: string,
    work: (log: CampaignLog) => Promise<T> | T,
    otherwise: (problem: Problem) => Promise<T> | T,
  ): Promise<T> {
    return this.withLock(id, () =>
      this.load(id).then(work, (error: unknown) => {
        if (!(error instanceof Problem)) throw error;
        return otherwise(error);
      }),
    );
  }
}
