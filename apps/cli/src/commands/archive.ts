import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Verdict } from '#combats';
import { REFUSED } from '../failure.js';
import { readText } from '../files.js';
import { storeCommand, type StoreOptions, withKeeper, withRecords } from '../options.js';
import { answer, sayExactly, warn } from '../terminal.js';

async function readExport(file: string): Promise<string> {
  const { LIMITS } = await import('#engine');
  return readText(file, LIMITS.importBytes);
}

const entries = (count: number): string => `${count} ${count === 1 ? 'entry' : 'entries'}`;

export function exportLog(program: Command): void {
  storeCommand(program, 'export <id>', "print a combat's whole log as NDJSON").action(
    (id: string, options: StoreOptions) =>
      withRecords(options, async ({ combatExports }) => {
        let last = '';
        for await (const lines of await combatExports.export(id)) {
          await sayExactly(lines);
          last = lines;
        }
        warn(`Head ${/"hash":"(\w+)"}\n$/.exec(last.slice(-100))?.[1]}`);
      }),
  );
}

export function importLog(program: Command): void {
  storeCommand(program, 'import <file>', 'verify an exported log and store it').action(
    async (file: string, options: StoreOptions) => {
      const log = await readExport(file);
      const imported = await withKeeper(options, ({ combatExports }) => combatExports.import(log));
      answer(options, imported, ({ id, added, head }) =>
        [
          added > 0 ? `Imported ${entries(added)} of combat ${id}.` : `Combat ${id} was here already.`,
          `Head ${head}`,
        ].join('\n'),
      );
    },
  );
}

function tellVerdict({ ok, id, head, entries: count, dice, problems, notes }: Verdict): string {
  const sound = `Combat ${id} is sound: ${entries(count)}, and ${dice.checked} server dice checked.`;
  const lines = [ok ? sound : 'The log failed the check.', ...problems.map(({ detail }) => detail), ...notes];
  return [...lines, ...(ok ? [`Head ${head}`] : [])].join('\n');
}

export function verify(program: Command): void {
  storeCommand(program, 'verify <id-or-file>', 'check a stored combat, or an exported file with no store')
    .option('--head <hash>', 'the hash that the last entry must have')
    .action(async (what: string, options: StoreOptions & { head?: string }) => {
      const { verifyFile } = await import('#combats');
      const verdict =
        existsSync(what) || !/^[0-9a-z]+$/.test(what)
          ? await verifyFile(await readExport(what), options.head)
          : await withRecords(options, ({ combatExports }) => combatExports.verify(what, options.head));
      answer(options, verdict, tellVerdict);
      if (!verdict.ok) process.exitCode = REFUSED;
    });
}
