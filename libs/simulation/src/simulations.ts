import { randomBytes } from 'node:crypto';
import type { CombatRepository } from '#combats';
import { invalid, Problem, type Script } from '#input';
import { type Outset, outsetOfCombat, outsetOfFight } from './beginning.js';
import type { SimulationInput } from './input.js';
import { type Odds, oddsOf } from './odds.js';
import { Threads, type Watching } from './threads.js';

function refuseAny(asked: SimulationInput, fields: readonly (keyof SimulationInput)[], why: string): void {
  const stray = fields.find((field) => asked[field] !== undefined);
  if (stray) throw invalid(stray, `${why} Leave out ${stray}.`);
}

/** Plays a fight many times by the rulesets' tactics. It stores nothing, and never draws on a combat's own dice. */
export class Simulations {
  private readonly threads: Threads;

  /** Without a `shelf` it runs fights alone. By default it has a thread for each core, and knows no campaign. */
  constructor(
    private readonly shelf?: CombatRepository,
    threads?: number,
    private readonly complete = (script: Script): Script | Promise<Script> => script,
  ) {
    this.threads = new Threads(threads);
  }

  async run(asked: SimulationInput, watching?: Watching): Promise<Odds> {
    const { runs, rounds, seed = asked.fight?.seed ?? randomBytes(4).toString('hex') } = asked;
    const { combat, beginning, notes } = await this.outset(asked, seed);
    const plan = { beginning, seed, runs, rounds };
    return oddsOf(combat, plan, await this.threads.play(plan, watching), notes);
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  /** With the numbers of any characters and monsters that it names. */
  private async whole(script: Script): Promise<Script> {
    try {
      return await this.complete(script);
    } catch (error) {
      const path = error instanceof Problem && error.extras.index === undefined && error.extras.errors?.[0]?.path;
      throw path ? invalid(`fight.${path}`, error.message) : error;
    }
  }

  private async outset(asked: SimulationInput, seed: string): Promise<Outset> {
    if (asked.fight) {
      refuseAny(asked, ['combat', 'seq'], 'A fight is given, so no recorded combat is run.');
      const { commands = [], ...fight } = asked.fight;
      const whole = await this.whole({ fight, commands });
      return outsetOfFight(whole.fight, whole.commands, asked, seed);
    }
    if (asked.combat === undefined || !this.shelf) throw invalid('fight', 'Give a fight, or the id of a combat.');
    refuseAny(
      asked,
      ['ruleset', 'options', 'withCommands'],
      'A recorded combat goes on as it is, under its own rules.',
    );
    return outsetOfCombat((await this.shelf.open(asked.combat)).timeline, asked.seq);
  }
}
