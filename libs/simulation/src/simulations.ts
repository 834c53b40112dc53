import { randomBytes } from 'node:crypto';
import type { CombatRepository } from '#combats';
import { leftOutByTactics } from '#engine';
import { invalid, Problem, type Script } from '#input';
import { computeOdds, type Odds } from './odds.js';
import type { SimulationInput } from './simulation-input.js';
import { startFromCombat, startFromFight, type StartingPoint } from './starting-point.js';
import { type RunOptions, WorkerPool } from './worker-pool.js';

function rejectFields(input: SimulationInput, fields: readonly (keyof SimulationInput)[], why: string): void {
  const given = fields.find((field) => input[field] !== undefined);
  if (given) throw invalid(given, `${why} Leave out ${given}.`);
}

/** Plays a fight many times by the rulesets' tactics. It stores nothing, and never draws on a combat's own dice. */
export class Simulations {
  private readonly pool: WorkerPool;

  /** Without a repository it runs only fights. By default it has a thread for each core, and knows no campaign. */
  constructor(
    private readonly combatRepository?: CombatRepository,
    threads?: number,
    private readonly resolveScript = (script: Script): Script | Promise<Script> => script,
  ) {
    this.pool = new WorkerPool(threads);
  }

  async run(input: SimulationInput, runOptions?: RunOptions): Promise<Odds> {
    const { runs, rounds, seed = input.fight?.seed ?? randomBytes(4).toString('hex') } = input;
    const { combat, start, notes } = await this.startingPoint(input, seed);
    const plan = { start, seed, runs, rounds };
    return computeOdds(combat, plan, await this.pool.play(plan, runOptions), [...notes, ...leftOutByTactics(combat)]);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /** Fills in the characters and monsters that a script takes from its campaign. */
  private async resolve(script: Script): Promise<Script> {
    try {
      return await this.resolveScript(script);
    } catch (error) {
      const path = error instanceof Problem && error.extras.index === undefined && error.extras.errors?.[0]?.path;
      throw path ? invalid(`fight.${path}`, error.message) : error;
    }
  }

  private async startingPoint(input: SimulationInput, seed: string): Promise<StartingPoint> {
    if (input.fight) {
      rejectFields(input, ['combat', 'seq', 'after'], 'A fight is given, so no recorded combat is run.');
      const { commands = [], ...fight } = input.fight;
      return startFromFight(await this.resolve({ fight, commands }), input, seed);
    }
    if (input.combat === undefined || !this.combatRepository)
      throw invalid('fight', 'Give a fight, or the id of a combat.');
    const why = 'A recorded combat goes on as it is, under its own rules.';
    rejectFields(input, ['ruleset', 'options', 'withCommands'], why);
    return startFromCombat((await this.combatRepository.open(input.combat)).timeline, input);
  }
}
