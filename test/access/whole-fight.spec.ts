import { eventsOf, explain, REFEREE, stateOf } from '#combats';
import { memoryStore } from '#event-store';
import { readCommands, readFight } from '#input';
import { Services } from '#services';

const services = new Services(memoryStore());
afterAll(() => services.close());

const ALDO = {
  id: 'aldo',
  hp: 9,
  ac: 12,
  notes: 'SECRET heir',
  spells: [{ id: 'hold', save: 'spells', uses: 2, effect: { name: 'held' } }],
};
const ORC = {
  id: 'orc',
  count: 2,
  hp: 5,
  ac: 10,
  morale: 8,
  xp: 4242,
  saves: 17,
  notes: 'SECRET coward',
  weapons: [{ id: 'bow', uses: 4242 }],
};

async function fight(dice: string, partyDice?: string) {
  const sides = [
    { id: 'party', dice: partyDice, combatants: [ALDO] },
    { id: 'foes', combatants: [ORC] },
  ];
  const { id } = await services.combatWriter.create(readFight({ ruleset: 'phased', dice, sides }), REFEREE);
  const player = (await services.links.identify(
    (await services.links.make({ combat: id, role: 'player', characters: ['aldo'] })).token,
  ))!;
  const sender = (caller: any) => (command: any) => services.combatWriter.record(id, readCommands(command)[0]!, caller);
  return { id, player, asReferee: sender(REFEREE), asPlayer: sender(player) };
}

test("a player saves and rolls for their own, and the rulings are the referee's", async () => {
  const { asPlayer } = await fight('server', 'table');
  const save = { type: 'save', actor: 'aldo', against: 'poison' };
  expect((await asPlayer({ ...save, dice: { save: 12 } })).events[0]!.data).toMatchObject({ needed: 12, saved: true });
  expect((await asPlayer({ type: 'roll', actor: 'aldo', roll: '1d6', atLeast: 1 })).events[0]!.data.success).toBe(true);
  const attack = { type: 'attack', actor: 'aldo', target: 'orc-1' };
  for (const command of [
    { ...save, actor: 'orc-1' },
    { type: 'roll', roll: '1d6' },
    { type: 'roll', actor: 'aldo', roll: '1d6', dice: { roll: 6 } },
    { type: 'rollInitiative', actor: 'aldo', dice: { party: 6 } },
    { type: 'edit', actor: 'aldo', changes: { ac: 30 } },
    { type: 'morale', actor: 'aldo' },
    { ...attack, multiplier: 2 },
    { ...attack, weapon: { id: 'bomb', damage: '9d6' } },
    { ...attack, playing: ['orc-1'] },
    { ...attack, dice: { attack: 20, damage: 1, save: 1 } },
  ])
    await expect(asPlayer(command)).rejects.toMatchObject({ status: 403 });
});

test("with table dice the server rolls a monster's save for a player's spell, and the log verifies", async () => {
  const { id, asReferee, asPlayer } = await fight('table');
  await asReferee({ type: 'rollInitiative', actor: 'foes', dice: { foes: 1 } });
  await asPlayer({ type: 'rollInitiative', actor: 'aldo', dice: { party: 6 } });
  await asReferee({ type: 'advance', to: 'melee' });
  const { seq, events } = await asPlayer({ type: 'cast', actor: 'aldo', targets: 'orc' });
  const saves = events.filter(({ type }) => type === 'SaveRolled').map(({ data }: any) => data);
  expect(saves.map(({ roll, needed, total }) => [roll.source, needed, total])).toEqual(
    Array(2).fill(['server', undefined, undefined]),
  );

  await asReferee({
    type: 'amend',
    seq,
    command: { type: 'cast', actor: 'aldo', targets: 'orc', dice: { save: { 'orc-1': 1 } } },
  });
  const { dice } = explain(await services.combatRepository.open(id), REFEREE, seq);
  expect(dice).toMatchObject([{ value: 1 }, { value: saves[1].roll.value }]);
  await asReferee({ type: 'end' });
  expect((await services.combatExports.verify(id)).problems).toEqual([]);
});

test("players see neither notes nor what is due, nor another side's numbers", async () => {
  const { id, player, asReferee } = await fight('server');
  for (const command of [
    { type: 'condition', targets: 'orc-2', name: 'cursed', saveBonus: -4242 },
    { type: 'edit', actor: ['aldo', 'orc-2'], changes: { notes: 'SECRET plan' } },
    { type: 'edit', actor: 'orc-2', changes: { attackBonus: 4242 } },
    { type: 'save', actor: 'foes', against: 'wands' },
    { type: 'shoot', actor: 'orc-1', target: 'aldo', override: 'Ambush.', multiplier: 0 },
    { type: 'damage', targets: 'orc-1', amount: 5 },
  ])
    await asReferee(command);
  const log = await services.combatRepository.open(id);
  const read = (caller: any) =>
    JSON.stringify([
      stateOf(log, caller, { sheets: true }),
      eventsOf(log, caller, {}),
      [1, 4, 5].map((seq) => explain(log, caller, seq).events),
    ]);
  const secrets = [/SECRET/, /\b424[12]\b/, /"due"/, /Morale is due/, /"needed"/];
  expect(secrets.filter((secret) => secret.test(read(player)))).toEqual([]);
  expect(secrets.filter((secret) => secret.test(read(REFEREE)))).toEqual(secrets);
  expect(stateOf(log, player, { sheets: true }).combatants.map(({ sheet }) => sheet?.ac)).toEqual([
    12,
    undefined,
    undefined,
  ]);
});
