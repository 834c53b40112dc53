import { STANDARD_WEAPONS, parseDice, rulesetNamed, RULESETS } from '#engine';

export const RULESET_IDS = RULESETS.map(({ id }) => id);

/** A small seeded generator (mulberry32), with the ways of choosing that random fights need. */
export class Chance {
  readonly source = 'server' as const;
  counter = 0;

  constructor(private state: number) {}

  next() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let t = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }
  /** So that it can serve as the engine's roller. */
  face(sides: number) {
    return 1 + Math.floor(this.next() * sides);
  }
  odds(share: number) {
    return this.next() < share;
  }
  pick<T>(items: readonly T[]): T {
    return items[this.face(items.length) - 1]!;
  }
  some<T>(items: readonly T[], share = 0.4): T[] {
    return items.filter(() => this.odds(share));
  }
  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, key: this.next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}

const SPELLS = [
  { id: 'bolt', damage: '2d4', slots: 2 },
  { id: 'cure', heal: '1d6+1', slots: 2 },
  { id: 'sleep', tier: 2 },
];
const OWN_WEAPONS = [
  { id: 'claw', natural: true, damage: '1d4' },
  { id: 'bite', natural: true, segments: 2, damage: '1d8' },
  { id: 'flail', toHit: 1, damage: '1d6+1' },
];

export function randomCombatant(chance: Chance, id: string): any {
  const weapons = Array.from({ length: chance.face(4) - 1 }, () =>
    chance.pick([...STANDARD_WEAPONS.map(({ id }) => id), 'bow', 'pike', ...OWN_WEAPONS]),
  );
  return {
    id,
    hp: 2 + chance.face(14),
    ac: 8 + chance.face(7),
    attackBonus: chance.face(4) - 1,
    level: chance.pick([0.5, 1, 1, 2, 3]),
    weapons,
    ...(chance.odds(0.4) && { class: chance.pick(['fighter', 'fighter', 'cleric', 'thief', 'magic-user']) }),
    ...(chance.odds(0.3) && { count: chance.face(3) }),
    ...(chance.odds(0.4) && { spells: chance.some(SPELLS, 0.7), wisdom: 9 + chance.face(8) }),
    ...(chance.odds(0.3) && {
      arts: [
        { id: 'archery', rank: chance.face(5), ranged: true },
        { id: 'warband', rank: 1, techniques: ['groupCharge'] },
      ],
    }),
    ...(chance.odds(0.2) && { battleCry: chance.face(2) }),
    ...(chance.odds(0.15) && { breath: { pool: 4, die: 6 } }),
  };
}

export function randomFight(
  chance: Chance,
  ruleset = chance.pick(RULESET_IDS),
  dice: 'table' | 'server' = 'table',
): any {
  const options = rulesetNamed(ruleset)!.options.map(({ id, values }) => [
    id,
    chance.odds(0.3) ? chance.pick(values) : values[0],
  ]);
  const sides = ['red', 'blue', 'green'].slice(0, chance.odds(0.25) ? 3 : 2).map((side) => ({
    id: side,
    surprised: chance.odds(0.08),
    combatants: Array.from({ length: chance.face(3) }, (_, at) => randomCombatant(chance, `${side}${'ABC'[at]}`)),
  }));
  return { name: 'A random fight', ruleset, dice, options: Object.fromEntries(options), sides };
}

export function facesFor(chance: Chance, notation: string) {
  const { count, sides } = parseDice(notation)!;
  return Array.from({ length: count }, () => chance.face(sides));
}

/** A command made from an offer. With table dice it brings every roll that the offer names. */
export function commandFrom(chance: Chance, state: any, offer: any, actor = chance.pick<string>(offer.actors)): any {
  const command = { ...offer.command, ...(actor !== undefined && { actor }) };
  const aimable = [
    ...(offer.targets ?? []),
    ...(offer.allies ?? []).filter((id: string) => offer.aims !== 'one' || id !== actor),
  ];
  const first = chance.pick(offer.targets?.length && chance.odds(0.85) ? offer.targets : aimable);
  if (offer.aims === 'one') command.target = first;
  else if (offer.aims === 'some' || (offer.aims === 'any' && first && chance.odds(0.5))) {
    command.targets = [...new Set([first, ...chance.some(aimable, 0.2)])];
  }
  if (state.dice !== 'table' || !offer.rolls) return command;
  const rolls = offer.rolls.map(({ name, dice }: any) =>
    name === 'keepSpell' && command.targets
      ? [name, Object.fromEntries(command.targets.map((id: string) => [id, chance.face(6)]))]
      : [name, facesFor(chance, dice)],
  );
  return { ...command, dice: Object.fromEntries(rolls) };
}

/** One of the referee's standing powers. */
function interference(chance: Chance, state: any): any {
  const present = state.combatants.filter(({ status }: any) => status !== 'left');
  if (present.length === 0) return { type: 'note', note: 'Nobody is left.' };
  const { id, side } = chance.pick<any>(present);
  return chance.pick([
    { type: 'damage', targets: id, amount: chance.face(6) },
    { type: 'heal', targets: id, amount: chance.face(12) },
    { type: 'heal', targets: side, amount: chance.face(6) },
    { type: 'condition', targets: id, name: 'dazed', rounds: chance.face(2), helpless: chance.odds(0.6) },
    { type: 'note', note: 'The torch gutters.' },
    { type: 'roll', roll: '2d6', ...(state.dice === 'table' && { dice: { roll: facesFor(chance, '2d6') } }) },
    { type: 'leave', actor: id },
    { type: 'switchSide', actor: id, side: chance.pick([...state.sides.filter((other: string) => other !== side)]) },
    {
      type: 'join',
      side: chance.pick([side, 'grey']),
      combatants: [randomCombatant(chance, `late${state.combatants.length}`)],
    },
  ]);
}

/** A command that the state says is allowed, and that changes something. */
export function randomCommand(chance: Chance, state: any, interfering = 0.08): any {
  if (chance.odds(interfering)) return interference(chance, state);
  const type = chance.pick<any>(
    state.offers
      .filter(({ command }: any) => command.type !== 'advance' || state.offers.length === 1 || chance.odds(0.4))
      .concat(state.offers.slice(0, 1)),
  ).command.type;
  return commandFrom(chance, state, chance.pick(state.offers.filter(({ command }: any) => command.type === type)));
}
