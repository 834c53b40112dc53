import { useEffect } from 'preact/hooks';
import { path } from '../api/http-client.js';
import { followFeed } from '../api/live-feed.js';
import type { CampaignView } from '../api/types.js';
import { type Resource, useCounter, useResource } from '../api/use-resource.js';

export interface LiveCampaign extends Resource<CampaignView> {
  /** Rises whenever the campaign may have changed, so that what is shown beside it reloads too. */
  readonly version: number;
  readonly reload: () => void;
}

/** Loads a campaign, and again whenever its feed tells of a change. */
export function useLiveCampaign(id: string | undefined): LiveCampaign {
  const [version, reload] = useCounter();
  useEffect(() => {
    if (id === undefined) return;
    const following = new AbortController();
    void followFeed(path`/campaigns/${id}/live`, 0, { onEntry: reload, onConnectionChange() {} }, following.signal);
    return () => following.abort();
  }, [id]);
  return { ...useResource<CampaignView>(id && path`/campaigns/${id}`, version), version, reload };
}
