import type { TableDice } from '../commands/commands.js';
import type { DiceMode } from '../commands/fight.js';
import { LIMITS } from '../rules/limits.js';
import { firmObjection, type Need, RefusalError, refuse } from '../rules/refusal.js';
import { inWords } from '../text/wording.js';
import { type DiceSource, type RollHints, rollOf } from './dice-source.js';
import { type Dice, type DiceTerm, sidesOfEach, termsOf } from './notation.js';
import type { Draw, Roll, Roller } from './rolls.js';
import { C8, diceToThrow, isTableRoll, tableRoll } from './table-rolls.js';

/**
 * The dice of one command: those that it brings, then those that the server once threw for it, then new ones. A
 * missing table roll is noted and taken at its lowest, so that deciding goes on and finds all the rolls to ask for.
 */
export class CommandDice implements DiceSource {
  /** The dice that the server threw for the first time. */
  readonly drawn: Draw[] = [];
  private brought = new Map<string, TableDice[string]>();
  private readonly held = new Map<string, Draw[]>();
  private readonly used = new Map<string, number>();
  private readonly needs = new Map<string, Need>();
  private prefix = '';
  private sideDice: ReadonlyMap<string, DiceMode> = new Map();
  private playing?: readonly string[];

  constructor(
    private readonly roller: Roller,
    private readonly atTable: boolean,
    held: readonly Draw[] = [],
  ) {
    for (const draw of held) {
      const named = this.held.get(draw.name) ?? [];
      named.push(draw);
      this.held.set(draw.name, named);
    }
  }

  bring(dice: TableDice): void {
    this.brought = new Map(Object.entries(dice));
  }

  /** Takes each side's own dice, and has the server roll for anyone who is not among `playing`, if that is given. */
  follow(sideDice: ReadonlyMap<string, DiceMode>, playing?: readonly string[]): void {
    this.sideDice = sideDice;
    this.playing = playing;
  }

  rollFor(round: number, actor: string): void {
    this.prefix = `${round}/${actor}/`;
  }

  roll(plainName: string, dice: Dice, hints: RollHints = {}): Roll {
    if (dice.count === 0) return rollOf(plainName, dice, [], 'table');
    // A roll's name says whom it is for, if there are several, and under `resolve` also its round, actor and number.
    const forOne = hints.of && hints.of.all.length > 1 ? `${plainName}/${hints.of.one}` : plainName;
    const name = this.prefix ? `${this.prefix}${forOne}/${this.use(this.prefix + forOne) + 1}` : forOne;
    const heldAs = hints.of && !this.prefix ? `${plainName}/${hints.of.one}` : name;
    const held = termsOf(dice).flatMap(({ sides }) => this.heldDraws(heldAs, sides));
    const fromTable = this.prefix ? this.fromTable(name, dice, {}) : this.fromTable(plainName, dice, hints);
    if (fromTable) return held.length > 0 ? { ...fromTable, replaced: held.map(({ face }) => face) } : fromTable;
    if (held.length < sidesOfEach(dice).length && this.isForTable(hints)) return this.ask(plainName, dice, hints);
    const draws = termsOf(dice).flatMap((term) => this.draw(heldAs, term));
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

  private heldDraws(name: string, sides: number): Draw[] {
    return this.held.get(name)?.filter((draw) => draw.sides === sides) ?? [];
  }

  /** The server's dice of one kind for a roll: those that it once threw, then new ones. */
  private draw(name: string, { count, sides }: DiceTerm): Draw[] {
    const draws = this.heldDraws(name, sides);
    if (this.drawn.length + count - draws.length > LIMITS.draws) {
      const detail = `The server throws at most ${LIMITS.draws} dice for one command. Use fewer, or go in smaller steps.`;
      throw new RefusalError({ kind: 'limit', detail });
    }
    while (draws.length < count) {
      const draw = { name, sides, face: this.roller.face(sides), source: this.roller.source };
      this.drawn.push(draw);
      draws.push(draw);
    }
    return draws.slice(0, count);
  }

  private isForTable({ byServer, maker }: RollHints): boolean {
    if (byServer || this.prefix) return false;
    if (maker?.id !== undefined && this.playing && !this.playing.includes(maker.id)) return false;
    const mode = maker && this.sideDice.get(maker.side);
    return mode ? mode === 'table' : this.atTable;
  }

  /** Counts a use of a name, and gives the number of earlier ones. */
  private use(name: string): number {
    const earlier = this.used.get(name) ?? 0;
    this.used.set(name, earlier + 1);
    return earlier;
  }

  private fromTable(name: string, dice: Dice, hints: RollHints): Roll | undefined {
    const { or = [], of } = hints;
    const key = this.brought.has(name) ? name : or.find((other) => this.brought.has(other));
    const given = key === undefined ? undefined : this.brought.get(key);
    if (key === undefined || given === undefined) return undefined;
    if (!isTableRoll(given)) {
      const own = Object.entries(given).find(([id]) => id === of?.one)?.[1];
      return own === undefined ? undefined : tableRoll(name, dice, own);
    }
    if (of && of.all.length > 1) return this.ask(name, dice, hints, of.all);
    const roll = tableRoll(name, dice, given);
    return key !== name && this.use(key) > 0 ? { ...roll, shared: true } : roll;
  }

  /** Notes a missing roll. Of several who make it, those in `askedOf` must bring it, by default this one too. */
  private ask(name: string, dice: Dice, { of, missingIsHighest }: RollHints, askedOf?: readonly string[]): Roll {
    const missing = of && (askedOf ?? [...(this.needs.get(name)?.of ?? []), of.one]);
    this.needs.set(name, {
      name,
      ...diceToThrow(dice),
      ...(of && of.all.length > 1 && { of: missing }),
    });
    return rollOf(name, dice, missingIsHighest ? sidesOfEach(dice) : sidesOfEach(dice).fill(1), 'table');
  }
}
