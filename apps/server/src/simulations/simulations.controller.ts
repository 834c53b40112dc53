import { Inject, Post, Res } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { Problem } from '#input';
import { type Odds, SimulationInput } from '#simulation';
import { ApiController, type Feature, Handler, Routes } from '../feature.js';
import { Closing } from '../http/closing.js';
import { BodyAs } from '../http/parameters.js';
import { Route } from '../http/route.js';
import { anyObject, byId, fields, listOf, number, text, whole } from '../http/schemas.js';

class Simulate extends Query<Odds> {
  constructor(
    readonly asked: SimulationInput,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(Simulate)
class SimulateHandler extends Handler {
  execute({ asked, signal }: Simulate): Promise<Odds> {
    return this.keeper.simulations.run(asked, { signal });
  }
}

const EXAMPLE = {
  fight: {
    ruleset: 'segments',
    sides: [
      { id: 'party', combatants: [{ id: 'aldo', level: 3, hp: 16, ac: 15, attackBonus: 2, weapons: ['sword'] }] },
      { id: 'raiders', combatants: [{ id: 'goblin', count: 5, hp: '1d8-1', ac: 13, weapons: ['spear'] }] },
    ],
  },
  runs: 1000,
  seed: 'ford',
};

const ODDS = fields({
  name: text(),
  ruleset: text(),
  options: anyObject(),
  runs: whole(),
  seed: text('Send it again for the same answer.'),
  wins: byId(number(), "Each side's share of the runs."),
  intervals: byId(fields({ low: number(), high: number() }), 'The 95% confidence interval of each share in wins.'),
  draws: number('The share of runs that nobody won.'),
  unfinished: number('The share of runs that were drawn because they reached the limit of rounds.'),
  rounds: fields({ mean: number(), least: whole(), most: whole(), limit: whole() }),
  downRisk: byId(number(), 'For each combatant, the share of runs in which it was down at some time.'),
  meanDamage: byId(number(), 'What each combatant dealt in a run.'),
  commands: whole('How many were simulated.'),
  notes: listOf(text(), 'What was left out of the fight as it was given.'),
});

@ApiController('simulations')
class SimulationsController extends Routes {
  @Inject() private readonly closing!: Closing;

  @Post()
  @Route('Play a fight or a recorded combat many times, and give the odds', { json: ODDS, problems: [404, 413, 422] })
  async run(
    @BodyAs(SimulationInput, EXAMPLE) asked: SimulationInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Odds> {
    const wanted = new AbortController();
    const stop = (): void => wanted.abort(new Problem(503, 'The simulation was stopped. Ask for it again.'));
    reply.raw.once('close', stop);
    this.closing.signal.addEventListener('abort', stop);
    try {
      return await this.queries.execute(new Simulate(asked, wanted.signal));
    } finally {
      this.closing.signal.removeEventListener('abort', stop);
    }
  }
}

export const simulations: Feature = { controllers: [SimulationsController], handlers: [SimulateHandler] };
