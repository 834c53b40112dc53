import { type Caller, eventsOf, explain, REFEREE, replayAsMarkdown, replayOf, stateOf } from '#combats';
import { memoryStore } from '#event-store';
import { Problem, readCommands, readFight } from '#input';
import { Services } from '#services';
import {
  Chance,
  commandFrom,
  randomCombatant,
  randomCommand,
  randomFight,
  RULESET_IDS,
} from '../properties/random-fight.js';
import { feedsOf } from '../support/feeds.js';

/** Every hidden name and private word holds it. */
const CANARY = 'canary';
const FIGHTS = 3;
const COMMANDS = 70;

const lurker = (chance: Chance, id: string) => ({ ...randomCombatant(chance, `${CANARY}${id}`), hidden: true });

/** The player is red. Any side may have hidden members, and the last has no others. */
function fightWithSecrets(chance: Chance, ruleset: string, dice: 'table' | 'server') {
  const fight = randomFight(chance, ruleset, dice);
  for (const side of fight.sides) side.combatants.splice(chance.face(2) - 1, 0, lurker(chance, side.id));
  for (const one of fight.sides[0].combatants) one.hp = 40;
  const sides = [...fight.sides, { id: `${CANARY}s`, combatants: [lurker(chance, 'Far')] }];
  return { ...fight, sides, seed: `${CANARY} ${chance.face(1e6)}` };
}

function refereesCommand(chance: Chance, state: any): any {
  if (chance.odds(0.08)) {
    const seq = chance.face(state.seq);
    const secret = { type: 'note', note: `${CANARY} plan`, private: true };
    return chance.pick([
      secret,
      { ...secret, type: 'roll', roll: '1d7', dice: { roll: 3 } },
      { type: 'join', side: 'blue', combatants: [lurker(chance, `Late${state.seq}`)], note: `${CANARY} arrives` },
      { type: 'undo', drop: true, note: `${CANARY} slip`, private: true },
      { type: 'retract', seq, drop: true },
      { type: 'insert', seq, drop: true, command: secret, reason: `${CANARY} forgot` },
      { type: 'amend', seq, drop: true, command: { type: 'damage', targets: `${CANARY}s`, amount: 1 }, reason: CANARY },
    ]);
  }
  const command = randomCommand(chance, state);
  // A side that anyone seen has been on is known, whatever its name.
  if (command.side === `${CANARY}s` && ['join', 'switchSide'].includes(command.type)) command.side = 'blue';
  if (command.type === 'switchSide' && command.actor.startsWith('red')) return { type: 'advance' };
  return String(command.actor).startsWith(CANARY) ? { ...command, note: `${CANARY} sneaks` } : command;
}

/** Whatever in an answer is about one combatant and tells its numbers, or is a declaration, at any depth. */
function tidings(value: any, found: { numbers: Set<string>; declared: Set<string> }, round?: number) {
  if (typeof value !== 'object' || value === null) return found;
  const about = value.data?.target ?? value.data?.actor ?? value.id;
  const fields = { ...value, ...value.data, ...value.data?.sheet };
  const isRoll = value.type === 'CombatantJoined' && fields.roll;
  const isCapped = value.type === 'Healed' && fields.amount !== undefined;
  if (about && (isRoll || isCapped || ['hp', 'maxHp', 'ac'].some((field) => fields[field] !== undefined)))
    found.numbers.add(about);
  if (value.data && /\d hp|AC \d/.test(value.text)) found.numbers.add(about);
  if (value.declared) found.declared.add(`${round} ${about}`);
  if (value.type === 'ActionDeclared') found.declared.add(`${value.round} ${about}`);
  if (value.command?.type === 'declare' && value.events) found.declared.add(`${value.round} ${value.command.actor}`);
  for (const inner of Object.values(value)) tidings(inner, found, value.round ?? round);
  return found;
}

function expectDiscreet(received: unknown, truth: any, side: string | undefined) {
  const text = JSON.stringify(received);
  const at = text.search(new RegExp(`${CANARY}|\\b1?d7\\b|undefined|\\bNaN\\b`, 'i'));
  expect(at < 0 ? '' : text.slice(Math.max(0, at - 300), at + 100)).toBe('');

  const friends = truth.combatants.filter((one: any) => one.side === side).map(({ id }: any) => id);
  const { numbers, declared } = tidings(JSON.parse(text), { numbers: new Set(), declared: new Set() });
  expect([...numbers].filter((id) => !friends.includes(id))).toEqual([]);
  if (truth.ruleset !== 'maneuver' || truth.phase !== 'declare') return;
  const sealed = [...declared].filter((one) => one.startsWith(`${truth.round} `));
  expect(sealed.filter((one) => !friends.includes(one.split(' ')[1]))).toEqual([]);
}

/** Gives a refusal as a value. */
async function tried<T>(work: () => T | Promise<T>) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return { status: error.status, detail: error.message, ...error.extras };
    throw error;
  }
}

async function everythingRead(keeper: Services, id: string, reader: Caller, chance: Chance) {
  const log = await keeper.combatRepository.open(id);
  const { seq, combat } = log.timeline;
  const fed: unknown[] = [];
  for await (const { id: at, data } of await feedsOf(keeper).live(
    id,
    reader,
    undefined,
    new AbortController().signal,
  )) {
    fed.push(JSON.parse(data));
    if (Number(at) === seq) break;
  }
  const some = Array.from({ length: 8 }, () => chance.face(seq + 1) - 1);
  const readings = some.flatMap((at) => [
    () => explain(log, reader, at),
    () => stateOf(log, reader, { seq: at }),
    () => stateOf(log, reader, { after: at }),
  ]);
  return [
    fed,
    eventsOf(log, reader, { all: true, limit: Infinity }),
    replayOf(log, reader, { all: true }),
    replayAsMarkdown(replayOf(log, reader, { all: true })),
    stateOf(log, reader, { round: chance.face(combat.round) }),
    await Promise.all(readings.map((read) => tried<unknown>(read))),
  ];
}

/** Gives how many of the player's commands were accepted. */
async function playDiscreetly(ruleset: string, seed: number) {
  const chance = new Chance(seed * 7919 + ruleset.length);
  const keeper = new Services(memoryStore());
  const created = await keeper.combatWriter.create(
    readFight(fightWithSecrets(chance, ruleset, seed % 2 ? 'server' : 'table')),
    REFEREE,
  );
  const { id } = created;
  const through = async (link: any) =>
    (await keeper.links.identify((await keeper.links.make({ combat: id, ...link })).token))!;
  const characters = created.state.combatants.filter((one) => one.id.startsWith('red')).map((one) => one.id);
  const [player, spectator] = [await through({ role: 'player', characters }), await through({ role: 'spectator' })];
  const send = (command: any, by: Caller) => tried(() => keeper.combatWriter.record(id, readCommands(command)[0]!, by));
  const stateFor = async (reader: Caller) => stateOf(await keeper.combatRepository.open(id), reader);
  let played = 0;

  for (let turn = 1; turn <= COMMANDS; turn++) {
    const seen = await stateFor(player);
    const own = seen.offers.length > 0 && chance.odds(0.4);
    const command = own
      ? commandFrom(chance, seen, chance.pick(seen.offers))
      : refereesCommand(chance, await stateFor(REFEREE));
    const answer = await send(turn === COMMANDS ? { type: 'end' } : command, own && turn < COMMANDS ? player : REFEREE);
    if (turn % 25 === 0) await send({ type: 'resolve', until: 'round' }, REFEREE);
    if (own && 'seq' in answer) played++;

    const truth = await stateFor(REFEREE);
    if (own && turn % 25 !== 0 && turn < COMMANDS) expectDiscreet(answer, truth, 'red');
    expectDiscreet(await stateFor(player), truth, 'red');
    if (turn % 35 !== 0 && turn !== 5) continue;
    expectDiscreet(await everythingRead(keeper, id, player, chance), truth, 'red');
    expectDiscreet(await everythingRead(keeper, id, spectator, chance), truth, undefined);
  }

  const [truth, whole] = [await stateFor(REFEREE), await everythingRead(keeper, id, REFEREE, chance)];
  expect(() => expectDiscreet(whole, truth, 'red')).toThrow();
  await keeper.close();
  return played;
}

it.each(RULESET_IDS)('lets nothing hidden out of random %s fights', async (ruleset) => {
  let played = 0;
  for (let seed = 1; seed <= FIGHTS; seed++) played += await playDiscreetly(ruleset, seed);
  expect(played).toBeGreaterThan(FIGHTS);
});
