import { Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Problem } from '#input';
import { type Comparison, ComparisonInput, type Odds, SimulationInput, Simulations } from '#simulation';
import { BodyAs } from '../http/param.decorators.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { anyObject, byId, fields, flag, listOf, number, text, whole } from '../http/schema-builders.js';
import { GracefulShutdown } from '../shutdown/graceful-shutdown.js';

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
  rounds: fields({ mean: number(), deviation: number(), least: whole(), most: whole(), limit: whole() }),
  downRisk: byId(number(), 'For each combatant, the share of runs in which it was down at some time.'),
  meanDamage: byId(number(), 'What each combatant dealt in a run.'),
  commands: whole('How many were simulated.'),
  notes: listOf(text(), 'What was left out of the fight as it was given.'),
});

const COMPARED = { ...EXAMPLE, variants: [{}, { ruleset: 'basic' }, { options: { turns: 'burst' } }] };

const COMPARISON = fields({
  name: text(),
  runs: whole('Of each variant.'),
  seed: text('Send it again for the same answer.'),
  variants: listOf(fields({ name: text(), odds: ODDS })),
  differences: listOf(
    fields({
      variant: whole('The index of the variant that is compared with the first.'),
      measure: text('wins, draws, rounds or downRisk.'),
      'of?': text('The side or the combatant.'),
      change: number("The variant's figure less the first's."),
      interval: fields({ low: number(), high: number() }),
      beyondChance: flag('Whether the interval leaves out 0.'),
    }),
  ),
  findings: listOf(text(), 'A sentence for each variant after the first.'),
});

const stopped = (): Problem => new Problem(503, 'The simulation was stopped. Ask for it again.');

@ApiController('simulations')
export class SimulationsController {
  constructor(
    private readonly simulations: Simulations,
    private readonly shutdown: GracefulShutdown,
  ) {}

  @Post()
  @Route('Play a fight or a recorded combat many times, and give the odds', { json: ODDS, problems: [404, 413, 422] })
  run(
    @BodyAs(SimulationInput, EXAMPLE) input: SimulationInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Odds> {
    return this.simulations.run(input, { signal: this.shutdown.signalFor(reply.raw, stopped()) });
  }

  @Post('comparisons')
  @Route('Play one fight under several rulesets or options, and compare the odds', {
    json: COMPARISON,
    problems: [404, 413, 422],
  })
  compare(
    @BodyAs(ComparisonInput, COMPARED) input: ComparisonInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Comparison> {
    return this.simulations.compare(input, { signal: this.shutdown.signalFor(reply.raw, stopped()) });
  }
}
