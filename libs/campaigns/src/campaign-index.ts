import { FORMAT } from '#combats';
import { encodeEntry, type EventStore, VersionConflict } from '#event-store';

const STREAM = 'campaign-list';

/**
 * The ids of all campaigns, in a stream of their own, so that listing them reads no other. An id is entered before
 * its campaign is stored; after a crash it may therefore name none.
 */
export class CampaignIndex {
  private readonly ids: string[] = [];

  constructor(private readonly store: EventStore) {}

  /** The oldest first. */
  async all(): Promise<readonly string[]> {
    for (const { seq, text } of await this.store.read(STREAM, this.ids.length))
      this.ids[seq] = (JSON.parse(text) as { events: [{ data: { id: string } }] }).events[0].data.id;
    return this.ids;
  }

  async enter(id: string): Promise<void> {
    for (let ids = await this.all(); !ids.includes(id); ids = await this.all()) {
      const entry = { format: FORMAT, seq: ids.length, events: [{ type: 'CampaignListed', data: { id } }] };
      try {
        return await this.store.append(STREAM, [encodeEntry(entry)]);
      } catch (error) {
        if (!(error instanceof VersionConflict)) throw error;
      }
    }
  }
}
