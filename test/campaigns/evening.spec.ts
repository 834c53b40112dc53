import { REFEREE } from '#combats';
import { memoryStore } from '#event-store';
import { Services } from '#services';
import { amend, Company, END, hurt, problemOf } from './company.js';

const SETTINGS = {
  characters: [
    { id: 'aldo', hp: 11, ac: 15, xp: 100, notes: 'A doppelganger.', weapons: [{ id: 'bow', uses: 20 }] },
    { id: 'osric', name: 'Brother Osric', hp: 9, ac: 14, spells: [{ id: 'cure', heal: '1d6+1' }] },
    { id: 'wat', hp: 4, ac: 10, hireling: true, spells: [{ id: 'potion', heal: '1d6', uses: 2 }] },
  ],
  bestiary: [{ id: 'goblin', hp: 4, ac: 13, xp: 50 }],
};
const ALL = ['aldo', 'osric', 'wat'];

let company: Company;
beforeEach(async () => void (company = await Company.found(SETTINGS)));
afterEach(async () => {
  const copy = new Company(new Services(memoryStore()), company.id);
  await copy.keeper.campaignExports.import(await company.exported(), REFEREE);
  expect(await copy.view()).toEqual(await company.view());
});

const told = async (command: any) => (await company.give(command)).events.map(({ text }: any) => text);
const wealth = async () => (await company.view()).characters.map(({ xp, coins }: any) => [xp, coins]);
const chronicle = () => company.keeper.campaignHistory.chronicle(company.id);
const asPlayerOf = (character: string) =>
  company.keeper.campaigns.viewFor(company.id, {
    link: { id: '', role: 'player', name: 'Ines', campaign: company.id, characters: [character] },
  } as any);

describe('the end of a fight', () => {
  test('is summed up: who fell, fled or yielded, who can still fight, and the experience', async () => {
    const more = { type: 'join', side: 'foes', combatants: [{ monster: 'goblin', count: 2 }] };
    const id = await company.fight(ALL, [
      more,
      hurt('goblin-1', 4),
      { type: 'leave', actor: 'goblin-2' },
      { type: 'leave', actor: 'goblin-3', reason: 'surrendered' },
      { type: 'condition', targets: 'goblin-4', name: 'asleep', helpless: true },
    ]);
    const ending = await company.keeper.campaigns.fightEnding(id);
    expect(ending).toMatchObject({ status: 'open', winner: null, suggestedWinner: 'party', xp: 200, spoils: null });
    expect(ending.combatants.slice(3).map(({ name, fate }) => `${name} ${fate}`)).toEqual([
      'Goblin 1 fell',
      'Goblin 2 fled',
      'Goblin 3 yielded',
      'Goblin 4 helpless',
    ]);
    expect(ending.characters.map(({ shares }) => shares)).toEqual([1, 1, 0.5]);
    expect((await problemOf(company.give({ type: 'award', combat: id }))).detail).toContain('still open');
  });

  test('deals its spoils by shares, once, and they follow corrections and archiving', async () => {
    const combat = await company.fight(ALL, hurt('foes', 4), hurt('wat', 1), END);
    const award = { type: 'award', combat, coins: 51 };
    expect(await told(award)).toEqual([
      'The spoils of The ford are dealt out: 100 xp and 51 coins.',
      'Aldo gets 40 xp and 20 coins from The ford, and now has 140 xp and 20 coins.',
      'Brother Osric gets 40 xp and 20 coins from The ford, and now has 40 xp and 20 coins.',
      'Wat gets 20 xp and 10 coins from The ford, and now has 20 xp and 10 coins.',
    ]);
    expect(await told(award)).toEqual([]);
    await company.give({ type: 'give', characters: 'aldo', coins: -5 });

    const { discrepancies } = await company.send(combat, amend(2, hurt('wat', 4)));
    expect(discrepancies[0].characters[0].text).toContain('with 150 xp instead of 140 and with 20 coins instead of 15');
    await company.give({ type: 'acceptDiscrepancy', combat });
    expect(await wealth()).toEqual([
      [150, 20],
      [50, 25],
      [0, 0],
    ]);
    expect(await chronicle()).toContain('The spoils: Aldo 50 xp and 25 coins; Brother Osric 50 xp and 25 coins.');

    await company.give({ type: 'award', combat, coins: 10, xpPerCoin: 2, shares: { Osric: 0, wat: 1 } });
    expect((await wealth()).flat()).toEqual([160, 0, 0, 0, 60, 5]);
    await company.archive(combat);
    expect((await wealth()).flat()).toEqual([100, -5, 0, 0, 0, 0]);
  });

  test('can be dealt out during the next fight, which still carries by itself', async () => {
    const combat = await company.fight(['aldo'], hurt('foes', 4), END);
    const next = await company.fight(['aldo'], hurt('aldo', 3));
    await company.give({ type: 'award', combat });
    await company.send(next, END);
    expect(await company.view()).toMatchObject({ characters: [{ hp: 8, xp: 200 }, {}, {}], discrepancies: [] });
  });

  test('leaves behind the conditions that the referee keeps, until a fight or the referee ends them', async () => {
    const condition = (name: string) => ({ type: 'condition', targets: 'aldo', name });
    const combat = await company.fight(['aldo'], condition('poisoned'), condition('prone'), END);
    const keep = { type: 'keepConditions', combat, character: 'aldo', conditions: ['Poisoned'] };
    expect(await told(keep)).toEqual(['After The ford, Aldo stays poisoned.']);
    await company.give({ type: 'afflict', character: 'aldo', conditions: [{ name: 'cursed', attackBonus: -1 }] });
    const names = (one: any) => one.conditions.map((each: any) => each.name ?? each);

    const { id, state } = await company.start(['aldo']);
    expect(names(state.combatants[0])).toEqual(['poisoned', 'cursed']);
    await company.send(id, [{ type: 'clearCondition', targets: 'aldo', name: 'cursed' }, END]);
    expect(names(await company.character('aldo'))).toEqual(['poisoned']);

    await company.send(combat, { type: 'retract', seq: 1 });
    await company.give({ type: 'acceptDiscrepancy', combat });
    expect(names(await company.character('aldo'))).toEqual([]);
  });
});

describe('between fights', () => {
  test('a spell or a potion heals, with its roll on record, until it is spent', async () => {
    await company.fight(ALL, hurt('aldo', 10), hurt('wat', 3), END);
    const cure = { type: 'cast', character: 'osric', spell: 'Cure', targets: 'aldo' };
    expect(await problemOf(company.give(cure))).toMatchObject({ status: 422, needs: [{ name: 'heal', dice: '1d6' }] });
    expect((await problemOf(company.give({ ...cure, dice: { heal: 7 } }))).detail).toContain('cannot be rolled');
    expect(
      await told([
        { ...cure, dice: { heal: 4 } },
        { type: 'cast', character: 'wat', spell: 'potion', dice: { heal: 6 } },
      ]),
    ).toEqual([
      'Brother Osric casts cure, and has 0 slots of it left.',
      "Aldo is healed by Brother Osric's cure for 5 hp [table d6: 4] +1, and is at 6 hp.",
      'Wat uses potion, and has 1 left.',
      'Wat is healed by potion for 6 hp [table d6: 6], and is at 4 hp.',
    ]);
    expect((await problemOf(company.give({ ...cure, dice: { heal: 4 } }))).detail).toContain('no slot of cure left');
    const { characters } = await company.give({ type: 'rest' });
    expect(characters).toMatchObject([{}, { slots: { cure: 1 } }, { slots: {}, uses: { potion: 1 } }]);
  });

  test('a rest takes dice, and says whom it passes over', async () => {
    await company.keeper.campaigns.configure(company.id, { dice: 'server' }, REFEREE);
    await company.fight(['aldo'], hurt('aldo', 10), END);
    await company.fight(['wat']);
    expect(await told({ type: 'rest', hp: '1d3', dice: { aldo: 2 } })).toEqual([
      'Aldo rests for 2 hp [table d3: 2], and is at 3 hp.',
      expect.stringMatching(/^Brother Osric rests for (\d) hp \[d3: \1\], and is at 9 hp\.$/),
      'Wat does not rest, being in the open fight The ford.',
    ]);
  });

  test('uses carry over, and what an edit in a fight set stands through a correction', async () => {
    const shot = { type: 'shoot', actor: 'aldo', target: 'goblin-1', dice: { attack: 1 }, override: 'Early.' };
    const edit = (changes: object) => ({ type: 'edit', actor: 'aldo', changes });
    const first = await company.fight(['aldo'], shot, shot, hurt('aldo', 2), END);
    await company.fight(['aldo'], shot, edit({ maxHp: 8 }), hurt('aldo', 1), END);
    expect(await company.character('aldo')).toMatchObject({ hp: 7, maxHp: 11, uses: { bow: 17 } });
    const corrected = async (correction: object) => {
      await company.send(first, correction);
      return (await company.give({ type: 'acceptDiscrepancy', combat: first })).characters[0];
    };
    expect(await corrected([{ type: 'retract', seq: 1 }, amend(3, hurt('aldo', 1))])).toMatchObject({
      hp: 7,
      uses: { bow: 18 },
    });
    expect((await corrected(amend(3, hurt('aldo', 6)))).hp).toBe(4);

    await company.fight(['aldo'], edit({ hp: 10, weapons: [{ id: 'bow', uses: 30 }] }), shot, END);
    const aldo = await corrected([{ type: 'retract', seq: 2 }, amend(3, hurt('aldo', 3))]);
    expect(aldo).toMatchObject({ hp: 10, uses: { bow: 29 } });
  });

  test('one who has thrown their last javelin enters the next fight without it', async () => {
    const weapons = [{ id: 'javelin', uses: 1 }, 'dagger'];
    await company.give({ type: 'edit', character: 'wat', changes: { weapons, wielding: ['javelin'] } });
    const shot = { type: 'shoot', actor: 'wat', target: 'goblin-1', dice: { attack: 1 }, override: 'Early.' };
    await company.fight(['wat'], shot, END);
    expect((await company.character('wat')).uses).toEqual({ javelin: 0, potion: 2 });
    expect((await company.start(['wat'])).state.combatants[0].uses).toEqual({ javelin: 0, potion: 2 });
  });

  test('the slots and uses left can be set, and a field taken off the sheet', async () => {
    await company.give({ type: 'edit', character: 'aldo', changes: { uses: { BOW: 35 }, class: 'thief' } });
    expect(await told({ type: 'edit', character: 'aldo', clear: ['class', 'notes'] })).toEqual([
      'Aldo now has no class.',
    ]);
    const aldo = await company.character('aldo');
    expect([aldo.uses, aldo.class, aldo.notes]).toEqual([{ bow: 35 }, undefined, undefined]);
    expect(() => company.give({ type: 'edit', character: 'aldo', clear: 'maxHp' })).toThrow('not "maxHp"');
  });
});

describe('what the referee prepares', () => {
  const den = {
    type: 'prepareEncounter',
    name: 'The den',
    sides: [{ id: 'foes', combatants: [{ monster: 'goblin' }] }],
  };

  test("an encounter starts against the day's roster, and is not replaced or broken by accident", async () => {
    await company.give([den, { type: 'kill', character: 'wat' }]);
    expect((await problemOf(company.give(den))).detail).toContain('prepared already');
    expect((await problemOf(company.give({ type: 'removeMonster', monster: 'goblin' }))).detail).toContain('The den');
    const stranger = { ...den, name: 'Other', sides: [{ id: 'foes', combatants: [{ monster: 'gobin' }] }] };
    expect((await problemOf(company.give(stranger))).errors[0].path).toBe('sides.0.combatants.0.monster');

    await company.give({ type: 'editMonster', monster: 'goblin', changes: { hp: 7, descendingAc: 4 }, clear: 'xp' });
    expect((await company.view()).bestiary).toEqual([{ id: 'goblin', hp: 7, descendingAc: 4 }]);
    const again = { type: 'addMonsters', monsters: SETTINGS.bestiary, replace: false };
    expect((await problemOf(company.give(again))).detail).toContain('has Goblin already');

    const fight = await company.keeper.campaigns.encounterFight(company.id, 'the DEN');
    const { state }: any = await company.keeper.combatWriter.create(fight, REFEREE);
    expect(state.combatants.map(({ id, hp }: any) => `${id} ${hp}`)).toEqual(['aldo 11', 'osric 9', 'goblin 7']);
  });

  test('no player or reader learns of an encounter, a note, or anyone hidden', async () => {
    await company.give([
      { ...den, notes: 'Behind the altar.' },
      { type: 'edit', character: 'aldo', changes: { notes: 'A doppelganger, truly.' } },
    ]);
    const party = ['aldo', { character: 'wat', hidden: true }, { id: 'vampire', hp: 9, ac: 9, hidden: true }];
    const { id } = await company.start(party, { name: 'Against the vampire', commands: [hurt('party', 1)] });
    await company.give({ type: 'rest' });
    const secrets = /The den|altar|doppelganger|vampire/i;
    expect(JSON.stringify(await asPlayerOf('aldo'))).not.toMatch(secrets);
    expect(await chronicle()).toMatch(/\| Wat .* \| ready \|/);

    await company.send(id, END);
    await company.give({ type: 'award', combat: id, coins: 30 });
    expect(JSON.stringify(await asPlayerOf('aldo'))).not.toMatch(secrets);
    const text = await chronicle();
    expect(text).not.toMatch(secrets);
    expect(text.slice(text.indexOf('## Unnamed combat'), text.indexOf('## The roster'))).not.toContain('Wat');
  });
});

describe('the chronicle', () => {
  test('tells who turned the tide, and of a rout', async () => {
    const ogre = { type: 'join', side: 'foes', combatants: [{ id: 'ogre', hp: 5, ac: 10 }] };
    const blow = { type: 'attack', actor: 'aldo', target: 'ogre', dice: { attack: 20, damage: 6 }, override: 'Early.' };
    await company.fight(['aldo'], ogre, blow, { type: 'leave', actor: 'goblin', reason: 'fled' }, END);
    expect(await chronicle()).toContain(
      '- Round 1: Aldo fells Ogre. Aldo turns the tide. Goblin 1 and Goblin 2 flee. It is a rout of Foes.',
    );
  });

  test('tells of the saves that mattered, and of no other', async () => {
    const breath = (amount: number, dice: object) => ({
      type: 'damage',
      targets: Object.keys(dice),
      amount,
      save: 'breath',
      dice: { save: dice },
    });
    await company.fight(ALL, breath(2, { aldo: 20, osric: 1 }), breath(6, { wat: 20 }), breath(9, { osric: 1 }), END);
    expect(await chronicle()).toContain(
      '- Round 1: Wat stays up only by a save against breath. Brother Osric fails a save against breath. Brother Osric falls.\n',
    );
  });

  test('files each aftermath under its own fight when two overlap', async () => {
    const first = await company.start(['aldo'], { name: 'North', commands: [hurt('aldo', 1)] });
    const second = await company.start(['osric'], { name: 'South', commands: [hurt('osric', 2)] });
    await company.send(first.id, END);
    await company.give({ type: 'chronicle', note: 'He waits.' });
    await company.send(second.id, END);
    const [, north, south] = (await chronicle()).split('\n## ');
    expect(north).toMatch(/After North, Aldo is at 10 hp\.\n.*He waits\.\n$/);
    expect(south).toMatch(/Afterwards\n\n.*After South, Brother Osric is at 7 hp\.\n$/);
  });

  test("and search both go by the campaign's days, and search finds its lines", async () => {
    await company.fight(['aldo'], hurt('aldo', 1), END);
    const { events } = await company.give({ type: 'chronicle', note: 'They reach the Sunken Chapel.' });
    // These zones are 25 hours apart, so they never share a day.
    const zones = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
    const days = zones.map((timeZone) => new Date(events[0].at).toLocaleDateString('sv', { timeZone }));
    const found = async (q: string) => {
      const page = await company.keeper.campaignSearch.search({ q, campaign: company.id });
      return [page.rounds.length, page.chronicle.map(({ text }) => text)];
    };
    for (const [at, timeZone] of zones.entries()) {
      await company.keeper.campaigns.configure(company.id, { timeZone }, REFEREE);
      expect(await chronicle()).toContain(`- ${days[at]}: They reach`);
      expect(await found(days[at]!)).toEqual([1, ['They reach the Sunken Chapel.']]);
      expect(await found(days[1 - at]!)).toEqual([0, []]);
    }
    expect(await found('chapels sunken')).toEqual([0, ['They reach the Sunken Chapel.']]);
    expect(await found('crypt')).toEqual([0, []]);
  });
});
