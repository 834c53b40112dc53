import { Recorded } from './records.js';

const initiative = (dice: object) => ({ type: 'rollInitiative', dice });
const hit = (actor: string, target: string) => ({ type: 'attack', actor, target, dice: { attack: 15, damage: 1 } });
const wolves = { type: 'join', side: 'wolves', combatants: [{ id: 'wolf', count: 2, hp: 5, ac: 10 }] };
const duel = (ruleset: string) => Recorded.of(ruleset, { party: [{ id: 'aldo' }], orcs: [{ id: 'orc', count: 2 }] });
const isSound = async ({ keeper, id }: Recorded) => (await keeper.combatExports.verify(id)).ok;

test.each(['party', 'orc'])('a pass by %s, a side or a group, vanishes with its step', async (actor) => {
  const fight = await duel('maneuver');
  const close = { type: 'declare', actor: 'aldo', action: 'close' };
  await fight.send(close, { type: 'reveal' }, initiative({ party: 3, orcs: 1 }), { type: 'advance' });
  await fight.send({ type: 'pass', actor });
  const answer = await fight.send({ type: 'amend', seq: 3, command: initiative({ party: 2 }) });
  expect(answer).toMatchObject({ dropped: [], vanished: [5], state: { round: 2 } });
});

describe('C8 a roll for one who is not there is stored, and has no effect', () => {
  test.each([
    ['phased', { party: 6, orcs: 1, wolves: 2 }],
    ['segments', { aldo: 20, orc: 1, wolf: 2, 'wolf-2': 3 }],
  ])('under %s the initiative stands when a join is retracted', async (ruleset, dice) => {
    const fight = await duel(ruleset);
    await fight.send(wolves, initiative(dice), { type: 'move', actor: 'aldo' });
    expect(await fight.send({ type: 'retract', seq: 1 })).toMatchObject({ dropped: [] });
    expect(await fight.send({ type: 'amend', seq: 2, command: initiative({ orcs: 3 }) })).toMatchObject({
      dropped: [],
    });
    expect(await isSound(fight)).toBe(true);
  });

  test('the initiative can first be amended for a newcomer whose join is then moved before it', async () => {
    const fight = await duel('segments');
    await fight.send(initiative({ aldo: 9, orc: 5 }), wolves);
    expect(await fight.problem({ type: 'amend', seq: 1, command: initiative({ wlof: 15 }) })).toMatchObject({
      status: 400,
    });
    await fight.send({ type: 'amend', seq: 1, command: initiative({ wolf: 15 }) }, { type: 'retract', seq: 2 });
    const answer = await fight.send({ type: 'insert', seq: 0, command: wolves });
    expect(answer).toMatchObject({ dropped: [], state: { next: ['wolf-1', 'wolf-2'] } });
  });
});

test('a pass or an advance that a correction brings is refused like any other command', async () => {
  const fight = await duel('phased');
  await fight.send(initiative({ party: 5, orcs: 2 }), { type: 'advance', to: 'melee' }, hit('aldo', 'orc-1'));
  const refusal = (type: string, seq: number, command: object) => fight.problem({ type, seq, command });
  expect(await refusal('amend', 3, { type: 'advance', to: 'lunch' })).toMatchObject({ status: 400 });
  expect(await refusal('amend', 3, { type: 'pass', actor: 'orc-1' })).toMatchObject({ rule: 'C2' });
  expect(await refusal('insert', 0, { type: 'advance' })).toMatchObject({ rule: 'C1' });
});

test('an inserted entry goes right after the one named, even an end or an advance to a phase', async () => {
  const fight = await duel('phased');
  await fight.send(initiative({ party: 5, orcs: 2 }), { type: 'move', actor: 'aldo' });
  const insert = (command: object) => fight.problem({ type: 'insert', seq: 1, command, dice: {} });
  expect(await insert({ type: 'end' })).toMatchObject({ status: 409, dropped: [{ seq: 2, rule: 'C12' }] });
  expect(await insert({ type: 'advance', to: 'melee' })).toMatchObject({ status: 409, dropped: [{ seq: 2 }] });
});

test('the steps in the way of an advance to a phase are reported as skipped', async () => {
  const fight = await Recorded.of('phased', { party: [{ id: 'elin', weapons: ['bow'] }], orcs: [{ id: 'orc' }] });
  await fight.send(
    initiative({ party: 5, orcs: 2 }),
    { type: 'pass', actor: 'elin' },
    { type: 'advance', to: 'melee' },
  );
  const answer = await fight.send({ type: 'retract', seq: 2 });
  expect(answer).toMatchObject({
    skipped: [{ seq: 3, phase: 'readyFire', actors: ['elin'] }],
    state: { phase: 'melee' },
  });
});

test('an entry that is brought back keeps its place behind one that was inserted before it', async () => {
  const fight = await duel('phased');
  const wound = { type: 'damage', targets: 'aldo', amount: 3 };
  await fight.send({ type: 'heal', targets: 'aldo', amount: 2 }, { type: 'insert', seq: 0, command: wound });
  await fight.send({ type: 'retract', seq: 1 }, { type: 'retract', seq: 3 });
  expect(await fight.hp()).toMatchObject({ aldo: 9 });
});

test('a resolve that a corrected initiative moved first goes back behind the entries of an earlier step', async () => {
  const fight = await Recorded.of('phased', { party: [{ id: 'aldo', hp: 50 }], orcs: [{ id: 'orc', count: 2 }] });
  await fight.send(initiative({ party: 5, orcs: 2 }), { type: 'advance', to: 'melee' }, hit('aldo', 'orc-1'));
  const { state } = await fight.send({ type: 'resolve', until: 'round' });
  await fight.send({ type: 'amend', seq: 1, command: initiative({ party: 1 }), drop: true });
  const answer = await fight.send({ type: 'retract', seq: 5 });
  expect(answer).toMatchObject({ dropped: [], state: { ...state, seq: 6 } });
});

test('withdrawing a corrected initiative gives the entries of a tie their order back', async () => {
  const fight = await duel('phased');
  await fight.send(initiative({ party: 3, orcs: 3 }), { type: 'advance', to: 'melee' });
  await fight.send(hit('orc-1', 'aldo'), hit('aldo', 'orc-1'), hit('orc-2', 'aldo'));
  await fight.send({ type: 'amend', seq: 1, command: initiative({ party: 6 }) }, { type: 'retract', seq: 6 });
  expect((await fight.events({ type: 'MeleeAttackMade' })).map(({ seq }) => seq)).toEqual([3, 4, 5]);
});

test('a resolve still plays its actors in the step where it stopped for the others', async () => {
  const fight = await Recorded.of('segments', { party: [{ id: 'aldo', hp: 50 }], orcs: [{ id: 'orc', count: 2 }] });
  await fight.send(initiative({ 'orc-1': 15, 'orc-2': 9, aldo: 9 }), {
    type: 'resolve',
    until: 'round',
    actors: 'orc',
  });
  await fight.send(hit('aldo', 'orc-1'));
  const answer = await fight.send({ type: 'insert', seq: 0, command: { type: 'note', note: 'It rains.' } });
  expect(answer).toMatchObject({ revised: [4], state: { round: 2 } });
});
