import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Verdict } from '#combats';
import { EXIT_REFUSED } from '../common/errors.js';
import { storeCommand, type StoreOptions } from '../common/options.js';
import { printExact, printResult, warn } from '../output/terminal.js';
import { withExport } from '../common/read-file.js';
import { withExistingStore, withStore } from '../common/with-store.js';

const countEntries = (count: number): string => `${count} ${count === 1 ? 'entry' : 'entries'}`;

export function addExport(program: Command): void {
  storeCommand(program, 'export <id>', "print a combat's whole log as NDJSON").action(
    (id: string, options: StoreOptions) =>
      withExistingStore(options, async ({ combatExports }) => {
        let last = '';
        for await (const lines of await combatExports.export(id)) {
          await printExact(lines);
          last = lines;
        }
        // The export ends with the hash of its last entry.
        warn(`Head ${/"hash":"(\w+)"}\n$/.exec(last.slice(-100))?.[1]}`);
      }),
  );
}

export function addImport(program: Command): void {
  storeCommand(program, 'import <file>', 'verify an exported log and store it').action(
    async (file: string, options: StoreOptions) => {
      const imported = await withExport(file, (log) =>
        withStore(options, ({ combatExports }) => combatExports.import(log)),
      );
      const { id, added, head } = imported;
      const outcome = added > 0 ? `Imported ${countEntries(added)} of combat ${id}.` : `Combat ${id} was here already.`;
      printResult(options, imported, () => `${outcome}\nHead ${head}`);
    },
  );
}

function formatVerdict({ ok, id, head, entries: count, dice, problems, notes }: Verdict): string {
  const sound = `Combat ${id} is sound: ${countEntries(count)}, and ${dice.checked} server dice checked.`;
  const lines = [ok ? sound : 'The log failed the check.', ...problems.map(({ detail }) => detail), ...notes];
  return [...lines, ...(ok ? [`Head ${head}`] : [])].join('\n');
}

export function addVerify(program: Command): void {
  storeCommand(program, 'verify <id-or-file>', 'check a stored combat, or an exported file with no store')
    .option('--head <hash>', 'the hash that the last entry must have')
    .action(async (idOrFile: string, options: StoreOptions & { head?: string }) => {
      const { verifyFile } = await import('#combats');
      const isFile = existsSync(idOrFile) || !/^[0-9a-z]+$/.test(idOrFile);
      const verdict = isFile
        ? await withExport(idOrFile, (log) => verifyFile(log, options.head))
        : await withExistingStore(options, ({ combatExports }) => combatExports.verify(idOrFile, options.head));
      printResult(options, verdict, formatVerdict);
      if (!verdict.ok) process.exitCode = EXIT_REFUSED;
    });
}
