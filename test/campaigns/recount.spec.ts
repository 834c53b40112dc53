import { REFEREE, stateOf } from '#combats';
import { memoryStore } from '#event-store';
import { RULESETS } from '#engine';
import { Problem } from '#input';
import { Services } from '#services';
import { Chance, randomCommand } from '../properties/random-fight.js';
import { Company, END, hurt, joining, UNDO } from './company.js';

const IDS = ['aldo', 'constructor', '__proto__', 'Žofie'];
const [MAX_HP, START_HP, SLOTS] = [9000, 4000, 500];

/** So far from their bounds that nothing is ever cut off, and the roster is a plain sum over the fights. */
const characters = IDS.map((id) => ({
  id,
  hp: START_HP,
  maxHp: MAX_HP,
  ac: 8,
  weapons: ['sword', 'bow'],
  spells: [{ id: 'spark', slots: SLOTS, damage: '1d4' }],
}));

async function randomCampaign(seed: number) {
  const chance = new Chance(seed);
  const first = await Company.found({ dice: 'server', characters, bestiary: [{ id: 'goblin', hp: '2d8', ac: 9 }] });
  const instances = [first, first.on()];
  const fights: string[] = [];
  const state = async (id: string): Promise<any> => stateOf(await first.keeper.combatRepository.open(id), REFEREE);

  async function move(company: Company, fight = chance.pick(fights.slice(-3))) {
    const kind = fight === undefined ? 0 : chance.pick([0, 0, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6, 7, 8, 9]);
    if (kind === 0) {
      const party = [...new Set([chance.pick(IDS), chance.pick(IDS)])];
      return fights.push((await company.start(party, { ruleset: chance.pick(RULESETS).id, seed: `${seed}` })).id);
    }
    const { seq } = await state(fight);
    const some = chance.pick(Array.from({ length: seq + 1 }, (_, at) => at));
    if (kind === 1) {
      await company.send(fight, hurt('party', chance.pick([1, 2, 3])));
      for (let turn = 0; turn < 12; turn++)
        await company.send(fight, randomCommand(chance, await state(fight), 0)).catch(refused);
    } else if (kind === 2) await company.send(fight, END);
    else if (kind === 3) await company.send(fight, joining(chance.pick(IDS)));
    else if (kind === 4) await company.send(fight, { ...UNDO, drop: true });
    else if (kind === 5) await company.send(fight, { type: 'retract', seq: some, drop: true });
    else if (kind === 6)
      await company.send(fight, { type: 'insert', seq: some, command: hurt('party', 2), drop: true });
    else if (kind === 7)
      await company.send(fight, { type: 'insert', seq: 0, command: joining(chance.pick(IDS)), drop: true });
    else if (kind === 8) await company.archive(fight, !(await company.keeper.combatArchive.isArchived(fight)));
    else await company.give({ type: 'acceptDiscrepancy', combat: fight });
  }

  const counted = async () => {
    const archived = await Promise.all(fights.map((id) => first.keeper.combatArchive.isArchived(id)));
    return fights.filter((_, at) => !archived[at]);
  };
  const open = async () => (await Promise.all((await counted()).map(state))).filter(({ status }) => status === 'open');

  for (let turn = 0; turn < 45; turn++) {
    await move(chance.pick(instances)).catch(refused);
    const fighting = (await open()).flatMap(({ combatants }) => combatants.filter(({ id }: any) => IDS.includes(id)));
    expect(new Set(fighting.map(({ id }) => id)).size).toBe(fighting.length);
  }
  for (const { id } of await open()) await first.send(id, END);
  const { discrepancies } = await first.view();
  for (const { combat } of discrepancies) await first.give({ type: 'acceptDiscrepancy', combat });
  return { company: first, fights: await counted(), discrepancies: discrepancies.length };
}

function refused(error: unknown) {
  if (!(error instanceof Problem)) throw error;
}

/** From the events in force alone. */
async function recount({ keeper }: Company, fights: string[], id: string) {
  const sums = { fights: 0, damageDealt: 0, damageTaken: 0, healed: 0, spent: 0 };
  for (const fight of fights) {
    const { timeline } = await keeper.combatRepository.open(fight);
    for (const { type, data } of timeline.effectiveEntries.flatMap(({ events }): any => events)) {
      if (type === 'CombatantJoined' && data.actor === id) sums.fights++;
      if (type === 'DamageDealt' && data.by === id) sums.damageDealt += data.amount;
      if (type === 'DamageDealt' && data.target === id) sums.damageTaken += data.amount;
      if (type === 'Healed' && data.target === id) sums.healed += data.amount;
    }
    const one = timeline.combat.combatants.find((combatant) => combatant.id === id);
    if (one) sums.spent += one.sheet.spells[0]!.slots - one.slots.get('spark')!;
  }
  return sums;
}

test('over random campaigns the roster and the histories equal a recount, also after export and import', async () => {
  const seen = { discrepancies: 0, spent: 0, damageDealt: 0 };
  for (let seed = 1; seed <= Number(process.env.ROUNDKEEPER_TEST_CAMPAIGNS ?? 8); seed++) {
    const { company, fights, discrepancies } = await randomCampaign(seed);
    const view = await company.view();
    expect([view.combats.map(({ id }: any) => id), view.discrepancies]).toEqual([fights, []]);
    for (const [at, id] of IDS.entries()) {
      const { healed, spent, ...totals } = await recount(company, fights, id);
      const hp = START_HP - totals.damageTaken + healed;
      expect({ seed, ...view.characters[at] }).toMatchObject({ seed, id, hp, slots: { spark: SLOTS - spent } });
      expect((await company.keeper.campaignHistory.history(company.id, id)).totals).toMatchObject(totals);
      seen.spent += spent;
      seen.damageDealt += totals.damageDealt;
    }
    seen.discrepancies += discrepancies;

    const copy = new Company(new Services(memoryStore()), company.id);
    await copy.keeper.campaignExports.import(await company.exported(), REFEREE);
    expect(await copy.view()).toEqual(view);
    expect(await company.on().view()).toEqual(view);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
}, 120_000);
