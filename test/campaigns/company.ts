import { CampaignInput, readCampaignCommands } from '#campaigns';
import { REFEREE } from '#combats';
import { type EventStore, memoryStore } from '#event-store';
import { readFightAndCommands, readInput, readOneOrMore } from '#input';
import { Services } from '#services';

export const CAMPAIGN = {
  name: 'The Marches',
  ruleset: 'phased',
  dice: 'table',
  characters: [
    { id: 'aldo', name: 'Aldo', class: 'fighter', hp: 11, ac: 15, weapons: ['sword'] },
    { id: 'mira', name: 'Mira', hp: 4, ac: 10, spells: [{ id: 'sleep', slots: 2 }] },
  ],
  bestiary: [{ id: 'goblin', hp: 4, descendingAc: 6, weapons: ['sword'] }],
};

export const END = { type: 'end' };
export const UNDO = { type: 'undo' };
export const hurt = (targets: string, amount: number) => ({ type: 'damage', targets, amount });
export const healed = (targets: string, amount: number) => ({ type: 'heal', targets, amount });
export const amend = (seq: number, command: any) => ({ type: 'amend', seq, command });
export const joining = (character: string) => ({ type: 'join', side: 'party', combatants: [{ character }] });

/** A whole round in which a caster casts sleep, and nothing else happens. */
export const casting = (actor: string) => [
  { type: 'declare', actor, action: 'cast' },
  { type: 'rollInitiative', dice: { party: 6, foes: 1 } },
  { type: 'advance', to: 'melee' },
  { type: 'cast', actor, spell: 'sleep' },
  { type: 'advance', to: 'nextRound' },
];

export const fightWith = (campaign: string, party: any[], rest = {}) => ({
  name: 'The ford',
  campaign,
  sides: [
    { id: 'party', combatants: party.map((one) => (typeof one === 'string' ? { character: one } : one)) },
    { id: 'foes', combatants: [{ monster: 'goblin', count: 2 }] },
  ],
  ...rest,
});

export const problemOf = (refused: Promise<unknown>): Promise<any> =>
  refused.then(
    () => Promise.reject(new Error('It was accepted')),
    (problem) => ({ status: problem.status, detail: problem.message, ...problem.extras }),
  );

/** One campaign on one instance, as its referee uses it. */
export class Company {
  constructor(
    readonly keeper: Services,
    readonly id: string,
  ) {}

  static async found(changes = {}, store: EventStore = memoryStore()) {
    const keeper = new Services(store);
    const { id } = await keeper.campaigns.found(readInput(CampaignInput, { ...CAMPAIGN, ...changes }), REFEREE);
    return new Company(keeper, id);
  }

  /** The same campaign on an instance that has just started. */
  on(store = this.keeper.store) {
    return new Company(new Services(store), this.id);
  }

  start(party: any[], rest = {}, terms = {}): Promise<any> {
    const { fight, commands } = readFightAndCommands(fightWith(this.id, party, rest));
    return this.keeper.combatWriter.create(fight, REFEREE, { commands, ...terms });
  }

  /** Starts a fight, gives it each command in a request of its own, and returns its id. */
  async fight(party: any[], ...commands: any[]): Promise<string> {
    const { id } = await this.start(party);
    for (const command of commands) await this.send(id, command);
    return id;
  }

  send(combat: string, command: any, terms = {}): Promise<any> {
    return this.keeper.combatWriter.record(combat, readOneOrMore(command), REFEREE, terms);
  }

  give(command: any, terms = {}): Promise<any> {
    return this.keeper.campaigns.command(this.id, readCampaignCommands(command), REFEREE, terms);
  }

  archive(combat: string, archived = true) {
    return this.keeper.combatArchive.setArchived(combat, archived, REFEREE);
  }

  view(): Promise<any> {
    return this.keeper.campaigns.view(this.id);
  }

  async character(id: string) {
    return (await this.view()).characters.find((one: any) => one.id === id);
  }

  async exported() {
    let file = '';
    for await (const piece of await this.keeper.campaignExports.export(this.id)) file += piece;
    return file;
  }
}

/** A store whose appends pass through `around`. */
export const intercepted = (
  store: EventStore,
  around: (append: () => Promise<void>, stream: string) => Promise<void>,
) =>
  new Proxy(store, {
    get: (target: any, name) =>
      name === 'append'
        ? (stream: string, entries: any) => around(() => target.append(stream, entries), stream)
        : target[name].bind(target),
  }) as EventStore;
