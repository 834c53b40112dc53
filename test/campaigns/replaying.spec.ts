import { REFEREE } from '#combats';
import { memoryStore } from '#event-store';
import { Services } from '#services';
import { Chance } from '../properties/random-fight.js';
import { propertyRuns } from '../support/runs.js';
import { amend, Company, END, healed, hurt } from './company.js';

const rest = (hp?: number) => ({ type: 'rest', hp });

describe('carrying a correction, for a character of 16 hp', () => {
  let company: Company;
  beforeEach(async () => {
    const osric = { id: 'osric', hp: 9, ac: 14, spells: [{ id: 'cure', heal: '2d6' }] };
    company = await Company.found({ characters: [{ id: 'aldo', hp: 16, ac: 15 }, osric] });
  });
  const takes = (amount: number) => company.fight(['aldo'], hurt('aldo', amount), END);
  async function corrected(combat: string, amount: number) {
    const { discrepancies } = await company.send(combat, amend(1, hurt('aldo', amount)));
    const [aldo] = (await company.give({ type: 'acceptDiscrepancy', combat })).characters;
    expect(aldo).toMatchObject(discrepancies[0].characters[0].ifAccepted);
    return aldo;
  }

  test('lets a rest heal the larger wound', async () => {
    const id = await takes(2);
    await company.give(rest(6));
    expect((await corrected(id, 5)).hp).toBe(16);
  });

  test('wastes the rest that the smaller wound did not need', async () => {
    const id = await takes(6);
    await company.give(rest(4));
    await takes(6);
    expect((await corrected(id, 1)).hp).toBe(10);
  });

  test('can be corrected back', async () => {
    const id = await takes(6);
    await company.give(rest(5));
    expect((await corrected(id, 1)).hp).toBe(16);
    expect((await corrected(id, 6)).hp).toBe(15);
  });

  test.each([
    ['the referee', healed('aldo', 8)],
    ['a spell', { type: 'cast', actor: 'osric', targets: 'aldo', dice: { heal: 8 }, override: 'Out of turn.' }],
  ])("counts all of a later fight's healing by %s", async (_, healing) => {
    const id = await takes(2);
    await company.fight(['aldo', 'osric'], healing, END);
    expect((await corrected(id, 5)).hp).toBe(16);
    expect((await corrected(id, 11)).hp).toBe(13);
  });

  test('asks nothing when an archived fight that was left on the roster is restored', async () => {
    const id = await takes(3);
    await takes(4);
    await company.archive(id);
    await company.give({ type: 'dismissDiscrepancy', combat: id });
    await company.archive(id, false);
    expect(await company.view()).toMatchObject({ characters: [{ hp: 9 }, {}], discrepancies: [] });
  });

  test('moves a death to the later fight in which the hit points now run out, and takes it back', async () => {
    const id = await takes(2);
    await takes(12);
    await company.give(rest(5));
    expect(await corrected(id, 5)).toMatchObject({ hp: -1, dead: true });
    expect(await corrected(id, 1)).toMatchObject({ hp: 8, dead: false });
  });

  test('gives one who did not die after all the rests of the company', async () => {
    const id = await takes(16);
    await company.give(rest(3));
    expect(await corrected(id, 10)).toMatchObject({ hp: 9, dead: false });
  });

  test('does not undo a slaying, which takes any number of hit points', async () => {
    const id = await takes(9);
    const finger = { id: 'finger of death', effect: { slays: true } };
    await company.fight(
      ['aldo'],
      { type: 'cast', actor: 'goblin-1', spell: finger, targets: 'aldo', override: 'Early.' },
      END,
    );
    expect(await corrected(id, 1)).toMatchObject({ hp: 0, dead: true });
  });

  test('keeps hit points that a later fight set outright', async () => {
    const id = await takes(2);
    await company.fight([{ character: 'aldo', hp: 7 }], hurt('aldo', 1), END);
    expect((await corrected(id, 9)).hp).toBe(6);
  });

  describe('when less healing still fills them up', () => {
    let first: string;
    let second: string;
    beforeEach(async () => {
      first = await takes(2);
      second = await company.fight(['aldo'], healed('aldo', 8), END);
    });
    const healsOnly = async (amount: number) =>
      (await company.send(second, amend(1, healed('aldo', amount)))).discrepancies;

    test('keeps that correction, which asked nothing, when the next is dismissed', async () => {
      expect(await healsOnly(3)).toEqual([]);
      await healsOnly(1);
      await company.give({ type: 'dismissDiscrepancy', combat: second });
      const copy = new Company(new Services(memoryStore()), company.id);
      await copy.keeper.campaignExports.import(await company.exported(), REFEREE);
      company = copy;
      expect((await corrected(first, 10)).hp).toBe(9);
    });

    test('does not carry that correction with another while it awaits a ruling', async () => {
      await corrected(first, 6);
      expect(await healsOnly(3)).toMatchObject([{ characters: [{ ifAccepted: { hp: 13 } }] }]);
      expect((await corrected(first, 10)).hp).toBe(14);
      expect((await company.view()).discrepancies).toMatchObject([{ characters: [{ ifAccepted: { hp: 9 } }] }]);
    });

    test('counts that correction when the latest fight, which made up for it, is archived', async () => {
      await corrected(first, 6);
      const third = await company.fight(['aldo'], healed('aldo', 8), END);
      expect(await healsOnly(3)).toEqual([]);
      await company.archive(third);
      expect(await company.view()).toMatchObject({ characters: [{ hp: 13 }, {}], discrepancies: [] });
    });

    test('still carries a fight that was open during that correction', async () => {
      const third = await company.fight(['aldo'], hurt('aldo', 5));
      await healsOnly(3);
      await company.send(third, END);
      expect(await company.view()).toMatchObject({ characters: [{ hp: 11 }, {}], discrepancies: [] });
    });
  });
});

const HEROES = ['aldo', 'mira'];
const sheet = (id: string) => ({ id, hp: 12, ac: 10, spells: [{ id: 'spark', slots: 3 }] });
const settings = (ids: string[]) => ({
  characters: ids.map(sheet),
  bestiary: [{ id: 'goblin', hp: 4, ac: 10, xp: 15 }],
});

/** A fight as it was entered at one time. `null` stands for an archived one. */
type Version = any[] | null;

interface PastFight {
  id: string;
  party: string[];
  coins?: number;
  now: any[];
  archived: boolean;
  /** The version that counts for each character. */
  counts: Map<string, Version>;
}

/** Plays a campaign with second thoughts, and returns it with all that was done in it, in order. */
async function playedWithCorrections(chance: Chance, seen: Record<string, number>) {
  const company = await Company.found(settings([...HEROES, 'cook']));
  const history: ({ fight: PastFight } | { command: any; to?: string })[] = [];
  const fights: PastFight[] = [];
  const living = async () =>
    (await company.view()).characters.filter(({ id, dead }: any) => !dead && id !== 'cook') as any[];

  const blow = (party: string[]) =>
    chance.pick([
      hurt(chance.pick(party), chance.face(8)),
      hurt('party', chance.face(5)),
      healed(chance.pick(party), chance.face(8)),
      hurt(chance.pick(['goblin-1', 'goblin-2']), 4),
    ]);

  async function fight(alive: any[]) {
    const party = alive.filter((_, at) => at === 0 || chance.odds(0.7)).map(({ id }) => id);
    const casters = alive.filter(({ id, slots }) => party.includes(id) && slots.spark > 0 && chance.odds(0.5));
    const now = [blow(party), blow(party), blow(party)];
    const casts = casters.map(({ id }) => ({ type: 'cast', actor: id, spell: 'spark', override: 'Out of turn.' }));
    const commands = [...casts, ...now];
    const { id } = await company.start(party, { commands: [...commands, END] });
    const coins = chance.odds(0.6) ? chance.face(100) : undefined;
    const shares = Object.fromEntries(party.map((one) => [one, 1]));
    if (coins) await company.give({ type: 'award', combat: id, coins, shares });
    const counts = new Map(party.map((one) => [one, commands]));
    fights.push({ id, party, coins, now: commands, archived: false, counts });
    history.push({ fight: fights.at(-1)! });
  }

  async function reconsider(past: PastFight) {
    const leftAlone = [...past.counts.values()].some((version) => version !== past.now);
    if (past.archived || leftAlone || chance.odds(0.3))
      await company.archive(past.id, (past.archived = !past.archived));
    else {
      const at = past.now.length - chance.face(3);
      past.now = past.now.with(at, blow(past.party));
      await company.send(past.id, amend(at + 1, past.now[at]));
    }
    const asked = (await company.view()).discrepancies.find(({ combat }: any) => combat === past.id);
    const type = chance.odds(0.75) ? 'acceptDiscrepancy' : 'dismissDiscrepancy';
    if (asked) await company.give({ type, combat: past.id });
    if (asked) seen[type]!++;
    const kept = type === 'dismissDiscrepancy' ? (asked?.characters ?? []).map((one: any) => one.character) : [];
    for (const one of past.party) if (!kept.includes(one)) past.counts.set(one, past.archived ? null : past.now);
  }

  async function between(alive: any[]) {
    const one = chance.pick(alive);
    const dead = HEROES.find((id) => !alive.some((hero) => hero.id === id));
    const { command, to } = chance.pick<any>([
      { command: rest(chance.pick([undefined, 1, 3, 6])) },
      { command: rest(chance.face(4)) },
      ...(dead ? [{ command: { type: 'raise', character: dead }, to: dead }] : []),
      ...(one
        ? [
            { type: 'heal', characters: one.id, hp: chance.face(6) },
            { type: 'level', character: one.id, level: 2, maxHp: one.maxHp + chance.pick([-2, 3]) },
            {
              type: 'edit',
              character: one.id,
              changes: chance.pick([{ hp: 2 }, { slots: { spark: 1 } }, { coins: 5 }]),
            },
          ].map((own) => ({ command: own, to: one.id }))
        : []),
    ]);
    await company.give(command);
    history.push({ command, to });
  }

  for (let turn = 0; turn < 16; turn++) {
    const alive = await living();
    if (fights.length > 0 && chance.odds(0.4)) await reconsider(chance.pick(fights));
    else if (alive.length > 0 && chance.odds(0.5)) await fight(alive);
    else await between(alive);
  }
  return { company, history };
}

/** One character's history in a new campaign, with no correction. A new stand-in takes the other's place in each fight. */
async function enteredRightly(id: string, history: Awaited<ReturnType<typeof playedWithCorrections>>['history']) {
  const company = await Company.found(settings([id, 'cook']));
  for (const [at, step] of history.entries()) {
    const { dead, slots } = await company.character(id);
    if ('command' in step) {
      const { command, to } = step;
      const possible = command.type === 'level' || dead === (command.type === 'raise');
      if (to === undefined || (to === id && possible)) await company.give(command);
      continue;
    }
    const { party, counts, coins } = step.fight;
    const version = counts.get(id);
    if (!version || dead) continue;
    const others = party.filter((one) => one !== id).map((one) => ({ character: `stand-in-${at}`, id: one }));
    await company.give({ type: 'enrol', characters: [sheet(`stand-in-${at}`)] });
    const commands = version.filter(({ type, actor }) => type !== 'cast' || actor !== id || slots.spark > 0);
    const fight = await company.start([id, ...others], { commands: [...commands, END] });
    const shares = Object.fromEntries([id, ...others.map(({ character }) => character)].map((one) => [one, 1]));
    if (coins) await company.give({ type: 'award', combat: fight.id, coins, shares });
  }
  return company.character(id);
}

test('on random campaigns, carried corrections equal the history entered rightly the first time', async () => {
  const seen = { acceptDiscrepancy: 0, dismissDiscrepancy: 0, dead: 0 };
  async function check(seed: number) {
    const { company, history } = await playedWithCorrections(new Chance(seed), seen);
    const view = await company.view();
    expect(view.discrepancies).toEqual([]);
    for (const id of HEROES) {
      const character = await company.character(id);
      expect(character).toEqual(await enteredRightly(id, history));
      const { hp, xp, coins, dead } = character;
      expect(dead).toBe(hp <= 0);
      const { events } = await company.keeper.campaignHistory.history(company.id, id);
      expect(events.at(-1)?.after).toEqual({ hp, xp, coins });
      seen.dead += Number(dead);
    }
    if (seed % 4 > 0) return;
    const copy = new Company(new Services(memoryStore()), company.id);
    await copy.keeper.campaignExports.import(await company.exported(), REFEREE);
    expect(await copy.view()).toEqual(view);
  }
  for (let seed = 1; seed <= propertyRuns(120); seed++)
    await check(seed).catch((cause) => {
      throw new Error(`Seed ${seed} fails`, { cause });
    });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
}, 300_000);
