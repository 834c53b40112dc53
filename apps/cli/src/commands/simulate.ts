import { type Command, InvalidArgumentError } from 'commander';
import type { Odds, SimulationInput, Simulations } from '#simulation';
import { WrongUse } from '../failure.js';
import { readText } from '../files.js';
import { readOptions } from '../input.js';
import { storeCommand, type StoreOptions, wholeNumber, withRecords } from '../options.js';
import { answer } from '../terminal.js';

interface SimulateOptions extends StoreOptions, Partial<Omit<SimulationInput, 'fight' | 'options'>> {
  readonly option?: Readonly<Record<string, string>>;
}

function anotherOption(typed: string, earlier: SimulateOptions['option']): SimulateOptions['option'] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(typed) ?? [];
  if (!name || !value) throw new InvalidArgumentError('Write it as name=value, such as naturals=true.');
  return { ...earlier, [name]: value };
}

async function withProgress(simulations: Simulations, asked: SimulationInput): Promise<Odds> {
  const { SingleBar } = await import('cli-progress');
  const format = '{bar} {value}/{total} runs, {eta_formatted} to go';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(asked.runs, 0);
  return simulations.run(asked, { onProgress: (runs) => bar.update(runs) }).finally(() => bar.stop());
}

async function oddsOfFile(file: string, asked: SimulationInput, options: StoreOptions): Promise<Odds> {
  const { LIMITS } = await import('#engine');
  const { invalid, Problem, readScript } = await import('#input');
  const { Simulations } = await import('#simulation');
  const { fight, commands, locate } = readScript(await readText(file, LIMITS.requestBytes));
  const { resolveScript } = await import('#campaigns');
  const simulations = new Simulations(undefined, undefined, resolveScript);
  try {
    const whole = { ...asked, fight: { ...fight, commands } };
    // Only a fight that draws on a campaign needs the store.
    if (fight.campaign === undefined) return await withProgress(simulations, whole);
    return await withRecords(options, (keeper) => withProgress(keeper.simulations, whole));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const path = error.extras.errors?.[0]?.path;
    if (path === undefined || error.extras.index !== undefined) throw locate(error);
    // What is not in the fight came from a flag.
    throw path.startsWith('fight.')
      ? locate(invalid(path.slice('fight.'.length), error.message))
      : new WrongUse(error.message);
  } finally {
    await simulations.close();
  }
}

async function run(file: string | undefined, options: SimulateOptions): Promise<void> {
  if ((file === undefined) === (options.combat === undefined)) {
    throw new WrongUse('Give either a fight file, or --combat with the id of a recorded combat.');
  }
  const asked = await readOptions((await import('#simulation')).SimulationInput, {
    ...options,
    options: options.option,
  });
  const odds = await (file === undefined
    ? withRecords(options, (keeper) => withProgress(keeper.simulations, asked))
    : oddsOfFile(file, asked, options));
  const { tellOdds } = await import('../odds.js');
  answer(options, odds, tellOdds);
}

export function simulate(program: Command): void {
  storeCommand(program, 'simulate [file]', 'play a fight many times, and give the odds; nothing is stored')
    .option('--runs <n>', 'how often to play it (default: 1000)', wholeNumber(1))
    .option('--rounds <n>', 'a run is a draw after so many rounds (default: 100)', wholeNumber(1))
    .option('--seed <text>', 'gives the same answer each time')
    .option('--ruleset <id>', "play under this ruleset, not the file's")
    .option('--option <name=value>', 'set an option of the ruleset; may be repeated', anotherOption)
    .option('--with-commands', "play the file's commands first, and go on from there")
    .option('--combat <id>', 'go on from where a recorded combat stands, in place of a file')
    .option('--seq <n>', 'go on from just after this entry of the combat', wholeNumber(0))
    .action(run);
}
