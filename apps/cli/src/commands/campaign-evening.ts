import type { Command } from 'commander';
import { formats, send } from '../common/campaign-commands.js';
import { readOptions, storeCommand, type StoreOptions } from '../common/options.js';
import { withExistingStore } from '../common/with-store.js';
import { formatOdds } from '../output/format-odds.js';
import { printResult } from '../output/terminal.js';

type Options = StoreOptions & Partial<Record<'hp' | 'roll' | 'coins' | 'bonusXp' | 'xpPerCoin' | 'runs', string>>;

const orDefault = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined);

function addAftermathCommands(parent: Command): void {
  storeCommand(parent, 'summary <combat>', 'show who fell, fled or yielded, the winner and the spoils').action(
    async (combat: string, options: Options) => {
      const ending = await withExistingStore(options, ({ campaigns }) => campaigns.fightEnding(combat));
      printResult(options, ending, (await formats()).formatEnding);
    },
  );
  storeCommand(parent, 'award <id> <combat>', "deal out a fight's experience and treasure, by shares")
    .option('--coins <n>', 'the treasure')
    .option('--bonus-xp <n>', 'experience besides that for the foes')
    .option('--xp-per-coin <n>', 'the experience that each coin is worth (default: 0)')
    .action((id: string, combat: string, options: Options) => {
      const { coins, bonusXp, xpPerCoin } = options;
      return send(id, { type: 'award', combat, coins, bonusXp, xpPerCoin }, options);
    });
}

function addHealingCommands(parent: Command): void {
  storeCommand(parent, 'rest <id> [characters...]', 'let some or all rest')
    .option('--hp <amount>', 'the hit points that each regains, or dice such as 1d3 (default: all)')
    .action((id: string, characters: string[], options: Options) =>
      send(id, { type: 'rest', hp: options.hp, characters: orDefault(characters) }, options),
    );
  storeCommand(parent, 'cast <id> <character> <spell> [targets...]', 'cast a spell or drink a potion between fights')
    .option('--roll <n>', 'what the table rolled for its healing, without modifiers')
    .action((id: string, character: string, spell: string, targets: string[], options: Options) =>
      send(id, { type: 'cast', character, spell, targets: orDefault(targets), dice: { heal: options.roll } }, options),
    );
}

function addEncounterCommands(parent: Command): void {
  storeCommand(parent, 'odds <id> <encounter>', "give a prepared encounter's odds against today's roster")
    .option('--runs <n>', 'how often to play it (default: 1000)')
    .action(async (id: string, encounter: string, options: Options) => {
      const input = await readOptions((await import('#simulation')).SimulationInput, options);
      const odds = await withExistingStore(options, async ({ campaigns, simulations }) =>
        simulations.run({ ...input, fight: await campaigns.encounterFight(id, encounter) }),
      );
      printResult(options, odds, formatOdds);
    });
  storeCommand(parent, 'start <id> <encounter>', "start a prepared encounter with today's roster").action(
    async (id: string, encounter: string, options: Options) => {
      const { REFEREE } = await import('#combats');
      const answer = await withExistingStore(options, async ({ campaigns, combatWriter }) =>
        combatWriter.create(await campaigns.encounterFight(id, encounter), REFEREE),
      );
      printResult(options, answer, ({ id: combat, state }) => `${state?.name} begins, as combat ${combat}.`);
    },
  );
}

/** The commands for the time between two fights. */
export function addEveningCommands(parent: Command): void {
  addAftermathCommands(parent);
  addHealingCommands(parent);
  addEncounterCommands(parent);
}
