// Sentences are made on reading, for people.
import { scratch } from '../support/cli.js';
import { caller, startService, useService } from '../support/service.js';

const service = useService();

const aldo = { id: 'aldo', name: 'Sir Aldo', hp: 11, descendingAc: 2, thac0: 18, weapons: ['sword'] };
const mira = { id: 'mira', hp: 4, ac: 10, spells: [{ id: 'fireball', damage: '3d6' }] };
const fight = (rest: object = {}) => ({
  ruleset: 'segments',
  dice: 'table',
  sides: [
    { id: 'party', combatants: [aldo, mira] },
    { id: 'raiders', combatants: [{ id: 'goblin', count: 21, hp: 6, descendingAc: 6 }] },
  ],
  commands: [{ type: 'rollInitiative', dice: { aldo: 20, mira: 19, goblin: 1 } }],
  ...rest,
});
const blow = { type: 'attack', actor: 'aldo', target: 'goblin-2', dice: { attack: 12, damage: 3 } };
const fireball = { type: 'cast', actor: 'mira', targets: 'goblin', saved: 'goblin-21', dice: { damage: 9 } };

async function start(rest?: object, call = service.call) {
  const { id, state } = (await call('POST', '/combats', fight(rest))).body;
  const send = async (command: object) => (await call('POST', `/combats/${id}/commands`, command)).body;
  const markdown = async () =>
    (await call('GET', `/combats/${id}/replay`, undefined, { accept: 'text/markdown' })).text;
  return { id, state, send, markdown };
}

const eventOf = ({ events }: any, type: string) => events.find((event: any) => event.type === type);

test('events and refusals use names, and the data keeps the ids and says why', async () => {
  const { send } = await start();
  expect((await send({ ...blow, actor: 'goblin-2', target: 'aldo' })).detail).toMatch(
    /^Goblin 2 acts at .* up to Sir Aldo/,
  );
  expect(eventOf(await send(blow), 'MeleeAttackMade')).toMatchObject({
    text: 'Sir Aldo attacks Goblin 2 with sword: [table d20: 12] +1 attack bonus = 13 against AC 13, a hit.',
    data: { actor: 'aldo', target: 'goblin-2', modifiers: [{ code: 'attackBonus', why: 'attack bonus', value: 1 }] },
  });
});

test('two of one name are told apart', async () => {
  const guards = ['north', 'south'].map((id) => ({ id, name: 'Guard', hp: 4, ac: 12 }));
  const { send } = await start({ sides: [{ id: 'watch', combatants: guards }], commands: [] });
  const { events } = await send({ type: 'condition', targets: 'watch', name: 'asleep' });
  expect(events.map(({ text }: any) => text)).toEqual(['Guard is asleep.', 'Guard (south) is asleep.']);
});

test('what happens to many at once is one line', async () => {
  const { send, markdown } = await start();
  const { events } = await send([{ type: 'pass', actor: 'aldo' }, fireball]);
  expect(events.filter(({ type }: any) => type === 'DamageDealt')).toHaveLength(21);
  expect(events.flatMap(({ line }: any) => line ?? [])).toEqual([
    'Goblin 1 to 20 take 9 damage; Goblin 21 saves and takes 4 damage, and is at 2 hp.',
    'Goblin 1 to 20 are down.',
  ]);
  const told = await markdown();
  expect(told.match(/ damage[;,.]/g)).toHaveLength(2);
  expect(told.match(/Initiative/g)).toHaveLength(2);
});

test('an undo says what was undone with its dice, and tells a player only what they saw', async () => {
  const { id, send } = await start();
  await send(blow);
  const { text } = eventOf(await send({ type: 'undo', reason: 'wrong goblin' }), 'EntryRetracted');
  expect(text).toMatch(/^Entry 2 is retracted: wrong goblin\. It read: .*\[table d20: 12\].* AC 13.* takes 3 damage/);

  await send([{ type: 'note', note: 'A trapdoor', private: true }, { type: 'undo' }]);
  const { token } = (await service.call('POST', '/links', { combat: id, role: 'spectator' })).body;
  const { corrections } = (await caller(service.url, token)('GET', `/combats/${id}/replay`)).body;
  const [ofBlow, ofNote] = corrections.map(({ events }: any) => events[0].text);
  expect(ofBlow).toContain('[table d20: 12]');
  expect(ofBlow).not.toMatch(/AC|hp/);
  expect(ofNote).toBe('Entry 4 is retracted.');
});

test('a dropped entry says why, also after a restart', async () => {
  const data = scratch();
  const first = await startService({ data });
  const { id, send } = await start({}, first.call);
  await send(blow);
  const command = { type: 'leave', actor: 'goblin-2' };
  const { dropped } = await send({ type: 'insert', seq: 1, command, drop: true });
  await first.stop();
  expect(dropped).toEqual([{ seq: 2, rule: 'C9', detail: expect.stringMatching(/^Goblin 2 has left the combat/) }]);

  const second = await startService({ data });
  const { corrections } = (await second.call('GET', `/combats/${id}/replay`)).body;
  await second.stop();
  expect(eventOf(corrections[0], 'EntryDropped').data).toEqual(dropped[0]);
});

describe('a table that reads descending armour class', () => {
  test('gets it in the log, the explanation, the search and the state', async () => {
    const { id, state, send, markdown } = await start({ armour: 'descending', name: 'Causeway' });
    expect(state.combatants[0]).toMatchObject({ ac: 17, descendingAc: 2, thac0: 18 });
    expect(eventOf(await send(blow), 'MeleeAttackMade').text).toBe(
      'Sir Aldo (THAC0 18) attacks Goblin 2 with sword: [table d20: 12] against AC 6, needing 12, a hit.',
    );
    const { text } = (await service.call('GET', `/combats/${id}/explain/2`)).body;
    expect(text).toContain("The number needed is THAC0 18 less the target's armour class (C4).");
    const found = (await service.call('GET', '/search?q=causeway+attacks')).text;
    expect(found).toContain('against AC 6');
    expect(`${text.join(' ')} ${found} ${await markdown()}`).not.toMatch(/AC 1[37]|attack bonus/);
  });

  test('can say so once, for its campaign', async () => {
    const campaign = (
      await service.call('POST', '/campaigns', { name: 'Keep', ruleset: 'segments', armour: 'descending' })
    ).body;
    expect(campaign.armour).toBe('descending');
    expect((await start({ campaign: campaign.id })).state.armour).toBe('descending');
    expect((await start({ campaign: campaign.id, armour: 'ascending' })).state.armour).toBe('ascending');
  });
});
