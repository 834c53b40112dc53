import { printResult } from '../output/terminal.js';
import type { StoreOptions } from './options.js';
import { withExistingStore } from './with-store.js';

/** The formats load the engine, which `--help` should not wait for. */
export const formats = (): Promise<typeof import('../output/format-campaigns.js')> =>
  import('../output/format-campaigns.js');

/** Gives a campaign a command or a list of them, and prints what changed. */
export async function send(id: string, typed: unknown, options: StoreOptions): Promise<void> {
  const { readCampaignCommands } = await import('#campaigns');
  const { REFEREE } = await import('#combats');
  const commands = readCampaignCommands(typed);
  const result = await withExistingStore(options, ({ campaigns }) => campaigns.command(id, commands, REFEREE));
  printResult(options, result, (await formats()).formatChanges);
}
