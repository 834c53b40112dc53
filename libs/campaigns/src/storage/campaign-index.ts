import { streamErrors } from '#combats';
import { Aggregate, type EntryEnvelope, type EventStore, StreamRepository } from '#event-store';

const LIST_FORMAT = 1;

interface ListEntry extends EntryEnvelope {
  readonly events: readonly [
    { readonly type: 'CampaignListed' | 'CampaignSetAside'; readonly data: { readonly id: string } },
  ];
}

class CampaignIds extends Aggregate<ListEntry> {
  readonly ids: string[] = [];
  readonly setAside = new Set<string>();

  apply({ events }: ListEntry): void {
    const [{ type, data }] = events;
    if (type === 'CampaignSetAside') this.setAside.add(data.id);
    else this.ids.push(data.id);
  }
}

/**
 * The ids of all campaigns, in the stream `campaign-list`, so that listing them scans nothing. An id is added before
 * its campaign is stored, so after a crash it may name no campaign.
 */
export class CampaignIndex {
  private readonly repository: StreamRepository<ListEntry, CampaignIds>;

  constructor(store: EventStore) {
    this.repository = new StreamRepository(store, {
      streamName: (id) => `campaign-${id}`,
      create: (id) => new CampaignIds(id),
      format: LIST_FORMAT,
      chained: false,
      errors: streamErrors(() => 'the list of campaigns'),
    });
  }

  /** The oldest first. */
  async all(): Promise<readonly string[]> {
    return (await this.repository.load('list')).ids;
  }

  async isSetAside(id: string): Promise<boolean> {
    return (await this.repository.load('list')).setAside.has(id);
  }

  add(id: string): Promise<void> {
    return this.record('CampaignListed', id, (list) => list.ids.includes(id));
  }

  setAside(id: string): Promise<void> {
    return this.record('CampaignSetAside', id, (list) => list.setAside.has(id));
  }

  private record(
    type: ListEntry['events'][0]['type'],
    id: string,
    isDone: (list: CampaignIds) => boolean,
  ): Promise<void> {
    return this.repository.update('list', async (list) => {
      const entry: ListEntry = {
        format: LIST_FORMAT,
        seq: list.seq + 1,
        events: [{ type, data: { id } }],
      };
      if (!isDone(list)) await this.repository.append(list, [entry]);
    });
  }
}
