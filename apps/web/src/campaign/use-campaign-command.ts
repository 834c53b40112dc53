import { path, postOnce } from '../api/http-client.js';
import type { CampaignView, Command } from '../api/types.js';
import { type AsyncAction, useAsyncAction } from '../api/use-async-action.js';

export interface CampaignProps {
  readonly campaign: CampaignView;
  /** Called after the campaign has been changed, so that the page reloads it. */
  readonly onChanged: () => void;
}

export interface CampaignCommand extends Pick<AsyncAction, 'error'> {
  /** Sends the campaign a command, and calls `onSuccess` if the server accepts it. */
  readonly sendCommand: (command: Command, onSuccess?: () => void) => void;
}

export function useCampaignCommand({ campaign, onChanged }: CampaignProps): CampaignCommand {
  const { run, error } = useAsyncAction();
  const sendCommand: CampaignCommand['sendCommand'] = (command, onSuccess) =>
    run(async () => {
      await postOnce(path`/campaigns/${campaign.id}/commands`, command);
      onChanged();
      onSuccess?.();
    });
  return { sendCommand, error };
}
