import type { RulesetDocument } from '#engine';
import type { Caller } from '../caller.js';
import type { CombatRepository } from '../log/combat-repository.js';
import { type EventPage, type EventQuery, eventsOf } from './events-query.js';
import { explain, type Explanation } from './explain-query.js';
import { type Replay, replayOf, type ReplayQuery } from './replay-query.js';
import { type Moment, stateOf, type StateView } from './state-query.js';

/** Answers the queries about one combat from its latest log, with only what the caller may see. */
export class CombatReader {
  constructor(private readonly combats: CombatRepository) {}

  async state(id: string, caller: Caller, moment?: Moment): Promise<StateView> {
    return stateOf(await this.combats.open(id), caller, moment);
  }

  async rules(id: string): Promise<RulesetDocument> {
    return (await this.combats.open(id)).timeline.settings.rules;
  }

  async events(id: string, caller: Caller, query?: EventQuery): Promise<EventPage> {
    return eventsOf(await this.combats.open(id), caller, query);
  }

  async replay(id: string, caller: Caller, query?: ReplayQuery): Promise<Replay> {
    return replayOf(await this.combats.open(id), caller, query);
  }

  async explain(id: string, caller: Caller, seq: number): Promise<Explanation> {
    return explain(await this.combats.open(id), caller, seq);
  }
}
