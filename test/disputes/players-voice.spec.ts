import { explain, REFEREE, replayAsText, replayOf } from '#combats';
import { Recorded } from './records.js';

const TO_MELEE = [
  { type: 'rollInitiative', dice: { party: 6, orcs: 1 } },
  { type: 'advance', to: 'melee' },
];
const hit = (actor: string, target: string, damage = 3) => ({
  type: 'attack',
  actor,
  target,
  dice: { attack: 15, damage },
});
const SIDES = {
  party: [{ id: 'aldo' }, { id: 'bo' }],
  orcs: [{ id: 'orc' }, { id: 'lurker', hidden: true }],
};

async function table(ruleset = 'phased', rest = {}) {
  const fight = await Recorded.of(ruleset, SIDES, rest);
  const { links, combatWriter, combatReader } = fight.keeper;
  async function seat(...characters: string[]) {
    const role = characters.length > 0 ? 'player' : 'spectator';
    const { token } = await links.make({ combat: fight.id, role, name: 'Ines', characters });
    const caller = (await links.identify(token))!;
    const send = (command: any) => combatWriter.record(fight.id, command, caller);
    return {
      send,
      refusal: (command: any) => send(command).catch(({ status, message }) => ({ status, message })),
      disputes: () => combatReader.disputes(fight.id, caller),
      replay: async () => replayAsText(replayOf(await fight.log(), caller)),
    };
  }
  return { fight, seat, disputes: () => combatReader.disputes(fight.id, REFEREE) };
}

describe('a dispute', () => {
  test('is open until it is let stand or its entry is corrected, and both are in the replay', async () => {
    const { fight, seat, disputes } = await table();
    const ines = await seat('aldo');
    await fight.send(...TO_MELEE, hit('aldo', 'orc'), hit('bo', 'orc'));
    await ines.send({ type: 'dispute', seq: 3, reason: 'It was a 4.' });
    await ines.send({ type: 'dispute', seq: 4 });
    expect(await disputes()).toMatchObject([
      { seq: 5, about: 3, status: 'open', by: { name: 'Ines' } },
      { seq: 6, about: 4, status: 'open' },
    ]);
    await fight.send(
      { type: 'amend', seq: 3, command: hit('aldo', 'orc', 4) },
      { type: 'letStand', seq: 6, reason: 'I saw it.' },
    );
    expect(await ines.disputes()).toMatchObject([
      { status: 'corrected', answeredBy: 7 },
      { status: 'stands', answeredBy: 8 },
    ]);
    expect(await ines.replay()).toMatch(
      /Ines disputes entry 3: It was a 4\.\n.*the correction in entry 7\.\n.*Ines disputes entry 4\.\n.*lets entry 4 stand: I saw it\./,
    );
    expect(explain(await fight.log(), REFEREE, 4).text).toContainEqual(
      expect.stringContaining('disputed by Ines in entry 6'),
    );
    expect((await fight.send({ type: 'letStand', seq: 6 })).seq).toBe(8);
    expect(await fight.keeper.combatExports.verify(fight.id)).toMatchObject({ ok: true, problems: [] });
    await fight.send({ type: 'retract', seq: 7 });
    expect((await disputes())[0]).toMatchObject({ status: 'open' });
  });

  test('changes no state, undo or correction, also after the end, and the log verifies', async () => {
    const play = [
      ...TO_MELEE,
      hit('aldo', 'orc'),
      hit('bo', 'orc'),
      { type: 'undo' },
      hit('bo', 'orc', 1),
      { type: 'end' },
    ];
    const [plain, disputed] = [(await table()).fight, (await table()).fight];
    const seqs = [0];
    for (const command of play) {
      await plain.send(command);
      seqs.push((await disputed.send(command)).seq);
      await disputed.send({ type: 'dispute', seq: seqs.at(-1) });
    }
    const stateAt = async (fight: Recorded, seq?: number) => ({ ...(await fight.state({ seq })), id: '', seq: 0 });
    for (const [at, seq] of seqs.entries()) expect(await stateAt(disputed, seq)).toEqual(await stateAt(plain, at));
    await plain.send({ type: 'amend', seq: 3, command: hit('aldo', 'orc', 5) }, { type: 'undo' });
    await disputed.send({ type: 'amend', seq: seqs[3], command: hit('aldo', 'orc', 5) }, { type: 'undo' });
    expect(await stateAt(disputed)).toEqual(await stateAt(plain));
    expect(await disputed.keeper.combatExports.verify(disputed.id)).toMatchObject({ ok: true });
  });

  test('can be neither corrected nor disputed, and only a dispute is let stand', async () => {
    const { fight } = await table();
    await fight.send(...TO_MELEE, { type: 'dispute', seq: 1 });
    for (const type of ['retract', 'dispute'])
      expect(await fight.problem({ type, seq: 3 })).toMatchObject({
        status: 400,
        detail: expect.stringContaining('part of a dispute'),
      });
    expect(await fight.problem({ type: 'letStand', seq: 1 })).toMatchObject({ status: 400 });
    expect(await fight.problem({ type: 'dispute', seq: 9 })).toMatchObject({ status: 400 });
  });

  test('reaches no entry that is hidden, and is shown only to those who see its entry', async () => {
    const { fight, seat } = await table('maneuver');
    const [ines, enemy, spectator] = [await seat('aldo'), await seat('orc'), await seat()];
    await fight.send(
      { type: 'note', note: 'A trap.', private: true },
      { type: 'damage', targets: 'lurker', amount: 1 },
    );
    await ines.send({ type: 'declare', actor: 'aldo', action: 'move' });
    for (const seq of [1, 2, 99])
      expect(await ines.refusal({ type: 'dispute', seq })).toEqual({
        status: 404,
        message: expect.stringContaining(`no entry ${seq}`),
      });
    expect(await enemy.refusal({ type: 'dispute', seq: 3 })).toMatchObject({ status: 404 });
    expect(await spectator.refusal({ type: 'dispute', seq: 0 })).toMatchObject({ status: 403 });
    await ines.send({ type: 'dispute', seq: 3, reason: 'I meant to charge the lurker.' });
    await fight.send(
      { type: 'letStand', seq: 4, reason: 'The lurker heard you.' },
      { type: 'dispute', seq: 1, reason: 'The trap' },
    );
    expect(await enemy.disputes()).toEqual([]);
    expect(await ines.disputes()).toMatchObject([{ reason: 'I meant to charge the lurker.', status: 'stands' }]);
    expect(await ines.replay()).not.toMatch(/heard|trap/i);
    expect(await ines.refusal({ type: 'letStand', seq: 4 })).toMatchObject({ status: 403 });
  });
});

describe("a player's undo", () => {
  test('takes back their own last entry, also past a dispute, and only once', async () => {
    const { fight, seat } = await table();
    const [ines, other] = [await seat('aldo'), await seat('bo')];
    await fight.send(...TO_MELEE);
    await ines.send(hit('aldo', 'orc'));
    await other.send({ type: 'dispute', seq: 3 });
    expect(await other.refusal({ type: 'undo' })).toMatchObject({ status: 403 });
    await ines.send({ type: 'undo' });
    expect(await fight.hp()).toMatchObject({ orc: 10 });
    expect(await ines.refusal({ type: 'undo' })).toMatchObject({ status: 403 });
  });

  test('is refused in the same words after a server die and after any other entry', async () => {
    const { fight, seat } = await table('phased', { dice: 'server' });
    const ines = await seat('aldo');
    await ines.send({ type: 'declare', actor: 'aldo', action: 'attack' });
    await fight.send({ type: 'note', note: 'Secret.', private: true });
    const followed = await ines.refusal({ type: 'undo' });
    await fight.send(...TO_MELEE);
    await ines.send({ type: 'attack', actor: 'aldo', target: 'orc' });
    expect(await ines.refusal({ type: 'undo' })).toEqual(followed);
    expect(followed).toMatchObject({ status: 403 });
  });
});

test("a player's note is shown whatever names it guesses, and cannot be private", async () => {
  const ines = await (await table()).seat('aldo');
  await ines.send({ type: 'note', note: 'I look for a lurker.' });
  expect(await ines.replay()).toContain('I look for a lurker.');
  expect(await ines.refusal({ type: 'note', note: 'Psst.', private: true })).toMatchObject({ status: 403 });
});

test('a correction drops only the entries that it lists', async () => {
  const { fight } = await table();
  await fight.send(...TO_MELEE, hit('aldo', 'orc'), hit('bo', 'orc'));
  const leave = { type: 'insert', seq: 2, command: { type: 'leave', actor: 'orc' } };
  expect(await fight.problem({ ...leave, drop: [3] })).toMatchObject({
    status: 409,
    dropped: [{ seq: 3 }, { seq: 4 }],
  });
  expect((await fight.send({ ...leave, drop: [3, 4] })).dropped).toHaveLength(2);
  expect(await fight.keeper.combatExports.verify(fight.id)).toMatchObject({ ok: true });
});

describe.each(['phased', 'maneuver'])('under %s, a declared spell that never went off', (ruleset) => {
  async function whyAfter(...commands: object[]) {
    const party = [{ id: 'mira', spells: [{ id: 'sleep' }] }, { id: 'aldo' }];
    const fight = await Recorded.of(ruleset, { party, orcs: [{ id: 'orc' }] });
    const close = ruleset === 'phased' ? TO_MELEE[0] : { type: 'reveal' };
    await fight.send({ type: 'declare', actor: 'mira', action: 'cast', spell: 'sleep' }, ...commands, close);
    await fight.send({ type: 'advance', to: 'nextRound' });
    return explain(await fight.log(), REFEREE, 1).uncast;
  }

  test('says that its caster was down, helpless or passed', async () => {
    expect(await whyAfter({ type: 'damage', targets: 'mira', amount: 20 })).toEqual([
      { seq: 2, text: "Mira's sleep never went off: Mira was down before casting it." },
    ]);
    expect(await whyAfter({ type: 'condition', targets: 'mira', name: 'held', helpless: true })).toMatchObject([
      { seq: 2, text: expect.stringContaining('was helpless (held)') },
    ]);
    expect(await whyAfter()).toMatchObject([{ text: expect.stringContaining('passed when it was time') }]);
  });
});
