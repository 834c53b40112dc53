import { Injectable } from '@nestjs/common';
import { Links } from '#access';
import { Campaigns, campaignStreamName, type CampaignView } from '#campaigns';
import { type Caller, combatStreamName } from '#combats';
import type { Feed } from './feeds.service.js';
import { retryWhileUnavailable } from './retry-while-unavailable.js';
import { StoreWatcher } from './store-watcher.js';

const openFightsOf = ({ combats }: CampaignView): string[] =>
  combats.flatMap(({ id, status }) => (status === 'open' ? combatStreamName(id) : []));

@Injectable()
export class CampaignFeedService {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly links: Links,
    private readonly watcher: StoreWatcher,
  ) {}

  /** The campaign as the caller may see it: at once, and again whenever that changes, until their link is revoked. */
  async live(id: string, caller: Caller, signal: AbortSignal): Promise<Feed> {
    await this.campaigns.view(id);
    return this.follow(id, caller, signal);
  }

  private async *follow(id: string, caller: Caller, signal: AbortSignal): Feed {
    const own = [campaignStreamName(id), ...this.links.streamsOf(caller)];
    // The watcher reads this list at each append, so it follows the fights as they open and end.
    const watched = [...own];
    let sent = '';
    for await (const wakeAgain of this.watcher.watch(watched, signal)) {
      const view = await retryWhileUnavailable(() => this.campaigns.viewFor(id, caller), signal);
      if (!(await retryWhileUnavailable(() => this.links.isStillValid(caller), signal))) return;
      const fights = openFightsOf(view);
      if (fights.some((stream) => !watched.includes(stream))) wakeAgain();
      watched.splice(own.length, Infinity, ...fights);
      // A message for an entry that changes nothing in a player's view would tell them that the referee is preparing.
      const shown = JSON.stringify(caller.author.role === 'referee' ? view : { ...view, seq: 0 });
      if (shown !== sent) yield { id: String(view.seq), data: JSON.stringify(view) };
      sent = shown;
    }
  }
}
