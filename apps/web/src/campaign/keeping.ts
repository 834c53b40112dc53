import type { CampaignView } from '#campaigns';
import { path, send } from '../api/client.js';
import { type Task, useTask } from '../api/resource.js';
import type { Order } from '../api/shapes.js';

export interface Keeping {
  readonly campaign: CampaignView;
  /** The campaign has been written to. */
  readonly onChanged: () => void;
}

export interface Booking extends Pick<Task, 'trouble'> {
  /** Gives the campaign a command, and goes on if it was taken. */
  readonly book: (command: Order, then?: () => void) => void;
}

export function useBooking({ campaign, onChanged }: Keeping): Booking {
  const { run, trouble } = useTask();
  const book: Booking['book'] = (command, then) =>
    run(async () => {
      await send(path`/campaigns/${campaign.id}/commands`, command);
      onChanged();
      then?.();
    });
  return { book, trouble };
}
