import type { TableDice, TableRoll } from './commands.js';
import { LIMITS } from './limits.js';
import { type Dice, formatDice } from './notation.js';
import { firmObjection, type Need, refuse, RefusalError } from './refusal.js';
import type { Draw, Roll, Roller } from './rolls.js';
import { rule } from './rule.js';
import { inWords } from './spelling.js';

export const C8 = rule(
  'C8†',
  "**Dice.** A command may bring its rolls by name. A roll is a list of faces, or one number: the faces' sum, " +
    'or the kept die under M7 and M16; always without modifiers. An impossible roll is refused, needed or not. ' +
    'What the command does not bring, the server rolls (`dice: server`) or asks for (`dice: table`: refused, with ' +
    'the rolls now certain to be needed in `needs`). A roll that turns out not to be needed is stored and has no ' +
    'effect.',
);

export interface RollHints {
  /** Other names under which the command may have brought it, such as a group's. */
  readonly or?: readonly string[];
  /** The combatant that it is for, and all for whom the command needs a roll of this name. */
  readonly of?: { readonly one: string; readonly all: readonly string[] };
  /** The server rolls it even with table dice. */
  readonly byServer?: boolean;
}

/** Where a play gets its rolls. */
export interface DiceSource {
  roll(name: string, dice: Dice, hints?: RollHints): Roll;
  /** From now on the server rolls, under names that begin with this round and this actor. */
  rollFor?(round: number, actor: string): void;
}

export const isTableRoll = (given: TableDice[string]): given is TableRoll =>
  typeof given === 'number' || Array.isArray(given);

const bare = (dice: Dice): string => formatDice({ ...dice, plus: 0 });

export function rollOf(
  name: string,
  { count, sides, keep }: Dice,
  faces: readonly number[],
  source: Roll['source'],
): Roll {
  if (!keep) return { name, count, sides, faces, value: faces.reduce((sum, face) => sum + face, 0), source };
  return { name, count, sides, keep, faces, value: Math[keep === 'highest' ? 'max' : 'min'](...faces), source };
}

/** Reads a roll from the table, and refuses one that these dice cannot show. */
export function tableRoll(name: string, dice: Dice, given: TableRoll): Roll {
  const { count, sides, keep } = dice;
  const [least, most] = keep ? [1, sides] : [count, count * sides];
  const between = (value: number, low: number, high: number): boolean =>
    Number.isInteger(value) && value >= low && value <= high;
  if (typeof given !== 'number') {
    if (given.length === count && given.every((face) => between(face, 1, sides)))
      return rollOf(name, dice, given, 'table');
  } else if (between(given, least, most)) {
    if (count === 1) return rollOf(name, dice, [given], 'table');
    return { name, count, sides, ...(keep && { keep }), value: given, source: 'table' };
  }
  const list = count > 1 ? `, or a list of ${count} faces from 1 to ${sides}` : '';
  const shown = typeof given === 'number' ? given : `[${given.slice(0, 20).join(', ')}]`;
  const instead = `Give a number from ${least} to ${most}${list}, without modifiers.`;
  return refuse(firmObjection(C8, `${shown} cannot be rolled on ${bare(dice)} for ${name}`, instead));
}

/**
 * The dice of one command: those it brings, then those that the server once threw for it, then new ones. A table roll
 * that is missing is noted and taken at its lowest, so that deciding goes on and finds the others certain to be needed.
 */
export class CommandDice implements DiceSource {
  /** What the server threw anew. */
  readonly drawn: Draw[] = [];
  private brought = new Map<string, TableDice[string]>();
  private readonly held = new Map<string, Draw[]>();
  private readonly used = new Map<string, number>();
  private readonly needs = new Map<string, Need>();
  private prefix = '';

  constructor(
    private readonly roller: Roller,
    private atTable: boolean,
    held: readonly Draw[] = [],
  ) {
    for (const draw of held) if (!this.held.get(draw.name)?.push(draw)) this.held.set(draw.name, [draw]);
  }

  bring(dice: TableDice): void {
    this.brought = new Map(Object.entries(dice));
  }

  rollFor(round: number, actor: string): void {
    this.atTable = false;
    this.prefix = `${round}/${actor}/`;
  }

  roll(plainName: string, dice: Dice, hints: RollHints = {}): Roll {
    if (dice.count === 0) return rollOf(plainName, dice, [], 'table');
    const forOne = hints.of && hints.of.all.length > 1 ? `${plainName}/${hints.of.one}` : plainName;
    const name = this.prefix ? `${this.prefix}${forOne}/${this.use(this.prefix + forOne) + 1}` : forOne;
    const heldAs = hints.of && !this.prefix ? `${plainName}/${hints.of.one}` : name;
    const held = this.held.get(heldAs)?.filter(({ sides }) => sides === dice.sides) ?? [];
    const fromTable = this.prefix ? this.fromTable(name, dice, {}) : this.fromTable(plainName, dice, hints);
    if (fromTable) return held.length > 0 ? { ...fromTable, replaced: held.map(({ face }) => face) } : fromTable;
    if (this.atTable && !hints.byServer) return this.ask(plainName, dice, hints);
    if (this.drawn.length + dice.count - held.length > LIMITS.draws) {
      const detail = `The server throws at most ${LIMITS.draws} dice for one command. Use fewer, or go in smaller steps.`;
      throw new RefusalError({ kind: 'limit', detail });
    }
    while (held.length < dice.count) {
      const draw = { name: heldAs, sides: dice.sides, face: this.roller.face(dice.sides), source: this.roller.source };
      this.drawn.push(draw);
      held.push(draw);
    }
    const draws = held.slice(0, dice.count);
    return rollOf(
      name,
      dice,
      draws.map(({ face }) => face),
      draws.at(-1)?.source ?? this.roller.source,
    );
  }

  /** Refuses the command if it lacked a roll. */
  checkNeeds(): void {
    if (this.needs.size === 0) return;
    const needs = [...this.needs.values()];
    const wanted = needs.map(
      ({ name, dice, keep, of }) =>
        `${name} (${keep ? `the ${keep} of ` : ''}${dice}${of ? `, by id for ${inWords(of)}` : ''})`,
    );
    refuse(firmObjection(C8, 'A roll from the table is missing', `Bring ${inWords(wanted)} in "dice".`), needs);
  }

  /** Counts a use of a name, and gives the number of earlier ones. */
  private use(name: string): number {
    const earlier = this.used.get(name) ?? 0;
    this.used.set(name, earlier + 1);
    return earlier;
  }

  private fromTable(name: string, dice: Dice, { or = [], of }: RollHints): Roll | undefined {
    const key = this.brought.has(name) ? name : or.find((other) => this.brought.has(other));
    const given = key === undefined ? undefined : this.brought.get(key);
    if (key === undefined || given === undefined) return undefined;
    if (!isTableRoll(given)) {
      const own = Object.entries(given).find(([id]) => id === of?.one)?.[1];
      return own === undefined ? undefined : tableRoll(name, dice, own);
    }
    if (of && of.all.length > 1) return this.ask(name, dice, { of });
    const roll = tableRoll(name, dice, given);
    return key !== name && this.use(key) > 0 ? { ...roll, shared: true } : roll;
  }

  private ask(name: string, dice: Dice, { of }: RollHints): Roll {
    this.needs.set(name, {
      name,
      dice: bare(dice),
      ...(dice.keep && { keep: dice.keep }),
      ...(of && of.all.length > 1 && { of: of.all }),
    });
    return rollOf(name, dice, new Array<number>(dice.count).fill(1), 'table');
  }
}

/** Dice that nobody keeps a record of, for simulations. */
export function unrecordedDice(roller: Roller): DiceSource {
  return {
    roll(name, dice) {
      const faces: number[] = [];
      while (faces.length < dice.count) faces.push(roller.face(dice.sides));
      return rollOf(name, dice, faces, roller.source);
    },
  };
}
