import { eventsOf, REFEREE, stateOf } from '#combats';
import { memoryStore } from '#event-store';
import { Services } from '#services';
import { fightOf } from '../rules/table.js';

export const newKeeper = () => new Services(memoryStore());

/** One combat on record, as its referee uses it. */
export class Recorded {
  constructor(
    readonly keeper: Services,
    readonly id: string,
  ) {}

  static async of(ruleset: string, sides: Record<string, any[]>, rest: any = {}, keeper = newKeeper()) {
    return new Recorded(keeper, (await keeper.combatWriter.create(fightOf(ruleset, sides, rest), REFEREE)).id);
  }

  /** Sends the commands one by one, and gives the last answer. */
  async send(...commands: any[]): Promise<any> {
    let answer;
    for (const command of commands) answer = await this.keeper.combatWriter.record(this.id, command, REFEREE);
    return answer;
  }

  problem(command: any): Promise<any> {
    return this.send(command).then(
      () => Promise.reject(new Error(`${JSON.stringify(command)} was accepted`)),
      (problem) => ({ status: problem.status, detail: problem.message, ...problem.extras }),
    );
  }

  log() {
    return this.keeper.combatRepository.open(this.id);
  }

  async state(moment = {}): Promise<any> {
    return stateOf(await this.log(), REFEREE, moment);
  }

  async hp() {
    return Object.fromEntries((await this.state()).combatants.map(({ id, hp }: any) => [id, hp]));
  }

  async events(query = {}): Promise<readonly any[]> {
    return eventsOf(await this.log(), REFEREE, query).events;
  }

  async exported() {
    let file = '';
    for await (const piece of await this.keeper.combatExports.export(this.id)) file += piece;
    return file;
  }
}

/** A fight with server dice and corrections before and after its end, one of which has to roll. */
export async function sampleFight(rest = {}) {
  const sides = { party: [{ id: 'aldo', hp: '10d8', ac: 5 }], orcs: [{ id: 'orc', count: 2, hp: 40, ac: 5 }] };
  const fight = await Recorded.of('phased', sides, { dice: 'server', ...rest });
  await fight.send(
    { type: 'rollInitiative', dice: { party: 6, orcs: 1 } },
    { type: 'advance', to: 'melee' },
    { type: 'attack', actor: 'aldo', target: 'orc-1', dice: { attack: 1 } },
    { type: 'attack', actor: 'orc-1', target: 'aldo' },
    { type: 'undo', reason: 'wrong orc' },
    { type: 'attack', actor: 'orc-2', target: 'aldo' },
    { type: 'note', note: 'Größe zählt: 龍 "quoted" \u2028' },
    { type: 'resolve', until: 'round' },
    { type: 'roll', roll: '3d6' },
    { type: 'end' },
    {
      type: 'amend',
      seq: 3,
      command: { type: 'attack', actor: 'aldo', target: 'orc-1', dice: { attack: 17 } },
      reason: 'it was a 17',
    },
  );
  return fight;
}
