import type { Command } from 'commander';
import { readText } from '../files.js';
import { storeCommand, type StoreOptions, withKeeper } from '../options.js';
import { say, sayJson } from '../terminal.js';

async function run(file: string, options: StoreOptions): Promise<void> {
  const { readScript } = await import('#input');
  const { REFEREE, replayAsText, replayOf } = await import('#combats');
  const { LIMITS } = await import('#engine');
  const { fight, commands, locate } = readScript(await readText(file, LIMITS.requestBytes));
  await withKeeper(options, async ({ combatWriter, combatRepository }) => {
    const played = await combatWriter.create(fight, REFEREE, { commands }).catch((error: unknown) => {
      throw locate(error);
    });
    if (options.json) sayJson(played);
    else say(replayAsText(replayOf(await combatRepository.open(played.id), REFEREE)).trimEnd());
  });
}

export function play(program: Command): void {
  storeCommand(program, 'play <file>', 'record a script, in YAML or JSON, and tell the fight').action(run);
}
