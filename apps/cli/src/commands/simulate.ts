import { type Command, InvalidArgumentError } from 'commander';
import type { Odds, SimulationInput, Simulations } from '#simulation';
import { UsageError } from '../common/errors.js';
import { readOptions, storeCommand, type StoreOptions, wholeNumber } from '../common/options.js';
import { readText } from '../common/read-file.js';
import { withExistingStore } from '../common/with-store.js';
import { formatOdds } from '../output/format-odds.js';
import { printResult } from '../output/terminal.js';

interface SimulateOptions extends StoreOptions, Partial<Omit<SimulationInput, 'fight' | 'options'>> {
  readonly option?: Readonly<Record<string, string>>;
}

function collectOption(typed: string, earlier: SimulateOptions['option']): SimulateOptions['option'] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(typed) ?? [];
  if (!name || !value) throw new InvalidArgumentError('Write it as name=value, such as naturals=true.');
  return { ...earlier, [name]: value };
}

async function runWithProgressBar(simulations: Simulations, input: SimulationInput): Promise<Odds> {
  const { SingleBar } = await import('cli-progress');
  const format = '{bar} {value}/{total} runs, {eta_formatted} to go';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(input.runs, 0);
  return simulations.run(input, { onProgress: (runs) => bar.update(runs) }).finally(() => bar.stop());
}

async function oddsOfFile(file: string, input: SimulationInput, options: StoreOptions): Promise<Odds> {
  const { invalid, Problem, readScript } = await import('#input');
  const { Simulations } = await import('#simulation');
  const { fight, commands, locate } = readScript(await readText(file));
  const { resolveScript } = await import('#campaigns');
  const simulations = new Simulations(undefined, undefined, resolveScript);
  try {
    const withFight = { ...input, fight: { ...fight, commands } };
    // Only a fight that draws on a campaign needs the store.
    if (fight.campaign === undefined) return await runWithProgressBar(simulations, withFight);
    return await withExistingStore(options, (services) => runWithProgressBar(services.simulations, withFight));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const path = error.extras.errors?.[0]?.path;
    if (path === undefined || error.extras.index !== undefined) throw locate(error);
    // A path under `fight.` points into the file. Any other path names a flag.
    throw path.startsWith('fight.')
      ? locate(invalid(path.slice('fight.'.length), error.message))
      : new UsageError(error.message);
  } finally {
    await simulations.close();
  }
}

async function run(file: string | undefined, options: SimulateOptions): Promise<void> {
  if ((file === undefined) === (options.combat === undefined)) {
    throw new UsageError('Give either a fight file, or --combat with the id of a recorded combat.');
  }
  const { SimulationInput } = await import('#simulation');
  const input = await readOptions(SimulationInput, { ...options, options: options.option });
  const odds = await (file === undefined
    ? withExistingStore(options, (services) => runWithProgressBar(services.simulations, input))
    : oddsOfFile(file, input, options));
  printResult(options, odds, formatOdds);
}

export function addSimulate(program: Command): void {
  storeCommand(program, 'simulate [file]', 'play a fight many times, and give the odds; nothing is stored')
    .option('--runs <n>', 'how often to play it (default: 1000)', wholeNumber(1))
    .option('--rounds <n>', 'a run is a draw after so many rounds (default: 100)', wholeNumber(1))
    .option('--seed <text>', 'gives the same answer each time')
    .option('--ruleset <id>', "play under this ruleset, not the file's")
    .option('--option <name=value>', 'set an option of the ruleset; may be repeated', collectOption)
    .option('--with-commands', "play the file's commands first, and go on from there")
    .option('--combat <id>', 'go on from where a recorded combat stands, in place of a file')
    .option('--seq <n>', 'go on as the combat stood just after this entry', wholeNumber(0))
    .option('--after <n>', 'go on after this entry of the combat, with its corrections', wholeNumber(0))
    .action(run);
}
