import type { Command } from 'commander';
import type { CampaignAnswer, CampaignPageInput } from '#campaigns';
import type { Services } from '#services';
import { readText } from '../files.js';
import { storeCommand, type StoreOptions, wholeNumber, withAnyRecords, withKeeper, withRecords } from '../options.js';
import { tellCampaign, tellCampaigns, tellChanges, tellHistory } from '../rosters.js';
import { answer, sayExactly } from '../terminal.js';

/** More than the API takes, since years of play go into one file, and about the longest text that Node holds. */
const IMPORT_BYTES = 500 * 2 ** 20;

/** Gives `work` a YAML or JSON file's value, and names the line of any mistake that it finds there. */
async function withDocument<T>(file: string, work: (value: unknown) => Promise<T>): Promise<T> {
  const { readDocument } = await import('#input');
  const { LIMITS } = await import('#engine');
  const { value, locate } = readDocument(await readText(file, LIMITS.requestBytes));
  return work(value).catch((error: unknown) => {
    throw locate(error);
  });
}

async function give(id: string, typed: unknown, options: StoreOptions): Promise<void> {
  const { readCampaignCommands } = await import('#campaigns');
  const { REFEREE } = await import('#combats');
  const commands = readCampaignCommands(typed);
  const work = ({ campaigns }: Services): Promise<CampaignAnswer> => campaigns.command(id, commands, REFEREE);
  answer(options, await withRecords(options, work), tellChanges);
}

function founding(parent: Command): void {
  storeCommand(parent, 'create <file>', 'found a campaign from a file in YAML or JSON').action(
    (file: string, options: StoreOptions) =>
      withDocument(file, async (value) => {
        const { CampaignInput } = await import('#campaigns');
        const { readInput } = await import('#input');
        const { REFEREE } = await import('#combats');
        const input = readInput(CampaignInput, value);
        answer(options, await withKeeper(options, ({ campaigns }) => campaigns.found(input, REFEREE)), tellCampaign);
      }),
  );
  storeCommand(parent, 'set <id> <file>', 'change its name, ruleset, options, dice or deathAt, from a file').action(
    (id: string, file: string, options: StoreOptions) =>
      withDocument(file, async (value) => {
        const { readInput } = await import('#input');
        const { REFEREE } = await import('#combats');
        const { SettingsInput } = await import('#campaigns');
        const changes = readInput(SettingsInput, value);
        answer(
          options,
          await withRecords(options, ({ campaigns }) => campaigns.configure(id, changes, REFEREE)),
          tellChanges,
        );
      }),
  );
}

function reading(parent: Command): void {
  storeCommand(parent, 'list', 'list the campaigns, the newest first')
    .option('--limit <n>', 'how many (default: 20)', wholeNumber(1, 100))
    .option('--cursor <cursor>', 'go on from the page before')
    .action(async (options: StoreOptions & CampaignPageInput) =>
      answer(options, await withAnyRecords(options, ({ campaigns }) => campaigns.list(options)), tellCampaigns),
    );
  storeCommand(parent, 'show <id>', 'show the roster, the fights and any discrepancies').action(
    async (id: string, options: StoreOptions) =>
      answer(options, await withRecords(options, ({ campaigns }) => campaigns.view(id)), tellCampaign),
  );
  storeCommand(parent, 'character <id> <character>', "show a character's history").action(
    async (id: string, character: string, options: StoreOptions) =>
      answer(
        options,
        await withRecords(options, ({ campaignHistory }) => campaignHistory.history(id, character)),
        tellHistory,
      ),
  );
  storeCommand(parent, 'chronicle <id>', 'print the chronicle in Markdown').action(
    async (id: string, options: StoreOptions) =>
      answer(options, await withRecords(options, ({ campaignHistory }) => campaignHistory.chronicle(id)), (text) =>
        text.trimEnd(),
      ),
  );
}

function commanding(parent: Command): void {
  storeCommand(parent, 'do <id> <file>', 'give the command, or the list of commands, in a file').action(
    (id: string, file: string, options: StoreOptions) => withDocument(file, (value) => give(id, value, options)),
  );
  storeCommand(parent, 'rest <id> [characters...]', 'let some or all rest')
    .option('--hp <n>', 'the hit points that each regains (default: all)', wholeNumber(0))
    .action((id: string, some: string[], options: StoreOptions & { hp?: number }) =>
      give(id, { type: 'rest', hp: options.hp, characters: some.length > 0 ? some : undefined }, options),
    );
  storeCommand(parent, 'accept <id> <combat>', "carry a corrected fight's outcome to the roster").action(
    (id: string, combat: string, options: StoreOptions) => give(id, { type: 'acceptDiscrepancy', combat }, options),
  );
  storeCommand(parent, 'dismiss <id> <combat>', 'leave the roster as it is after a correction').action(
    (id: string, combat: string, options: StoreOptions) => give(id, { type: 'dismissDiscrepancy', combat }, options),
  );
}

function moving(parent: Command): void {
  storeCommand(parent, 'export <id>', 'print the whole campaign, with its combats, as NDJSON').action(
    (id: string, options: StoreOptions) =>
      withRecords(options, async ({ campaignExports }) => {
        for await (const lines of await campaignExports.export(id)) await sayExactly(lines);
      }),
  );
  storeCommand(parent, 'import <file>', 'verify an exported campaign and store it').action(
    async (file: string, options: StoreOptions) => {
      const { REFEREE } = await import('#combats');
      const { counted } = await import('#engine');
      const text = await readText(file, IMPORT_BYTES);
      answer(
        options,
        await withKeeper(options, ({ campaignExports }) => campaignExports.import(text, REFEREE)),
        ({ id, name, combats, added }) =>
          added > 0
            ? `Imported ${name}, campaign ${id}, with ${counted(combats, 'combat')}.`
            : `Campaign ${id} was here already.`,
      );
    },
  );
}

export function campaign(program: Command): void {
  const parent = program.command('campaign').description('keep a roster, a bestiary and a chronicle across fights');
  for (const add of [founding, reading, commanding, moving]) add(parent);
}
