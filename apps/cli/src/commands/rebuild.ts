import type { Command } from 'commander';
import { storeCommand, type StoreOptions, withAnyRecords } from '../options.js';
import { answer } from '../terminal.js';

export function rebuild(program: Command): void {
  storeCommand(program, 'rebuild', 'make the lists, the search index and the figures again from the log').action(
    async (options: StoreOptions) => {
      const { SingleBar } = await import('cli-progress');
      const bar = new SingleBar({ format: '{bar} {percentage}%, {entries} entries', noTTYOutput: true });
      let entries = 0;
      await withAnyRecords(options, async ({ projections }) => {
        bar.start(1000, 0, { entries });
        await projections
          .rebuild((share, taken) => bar.update(Math.floor(share * 1000), { entries: (entries += taken) }))
          .finally(() => bar.stop());
      });
      answer(options, { rebuilt: true }, () => 'The lists, the search index and the figures are rebuilt.');
    },
  );
}
