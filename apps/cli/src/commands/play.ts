import type { Command } from 'commander';
import { storeCommand, type StoreOptions } from '../common/options.js';
import { readScriptFile } from '../common/ruleset-file.js';
import { withStore } from '../common/with-store.js';
import { print, printJson } from '../output/terminal.js';

async function run(file: string, options: StoreOptions): Promise<void> {
  const { REFEREE, replayAsText, replayOf } = await import('#combats');
  const { fight, commands, locate } = await readScriptFile(file);
  await withStore(options, async ({ combatWriter, combatRepository }) => {
    const played = await combatWriter.create(fight, REFEREE, { commands }).catch((error: unknown) => {
      throw locate(error);
    });
    if (options.json) printJson(played);
    else print(replayAsText(replayOf(await combatRepository.open(played.id), REFEREE)).trimEnd());
  });
}

export function addPlay(program: Command): void {
  storeCommand(program, 'play <file>', 'record a script, in YAML or JSON, and tell the fight').action(run);
}
