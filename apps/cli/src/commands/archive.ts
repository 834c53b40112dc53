import type { Command } from 'commander';
import { storeCommand, type StoreOptions } from '../common/options.js';
import { printResult } from '../output/terminal.js';
import { withExistingStore } from '../common/with-store.js';

export function addArchive(program: Command): void {
  storeCommand(program, 'archive <id>', 'put a combat away, so that it counts nowhere')
    .option('--restore', 'bring it back')
    .action(async (id: string, options: StoreOptions & { restore?: boolean }) => {
      const { REFEREE } = await import('#combats');
      const status = await withExistingStore(options, ({ combatArchive }) =>
        combatArchive.setArchived(id, !options.restore, REFEREE),
      );
      printResult(options, status, ({ archived }) =>
        archived ? `Combat ${id} is archived. Add --restore to bring it back.` : `Combat ${id} counts again.`,
      );
    });
}
