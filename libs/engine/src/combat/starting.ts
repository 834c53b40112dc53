import { surprise } from './conditions.js';
import { CommandCup } from './cup.js';
import type { Outcome, Throw } from './decide.js';
import { fact } from './fact.js';
import type { DiceMode, Fight } from './fight.js';
import { enlist, formSide } from './joining.js';
import { Play } from './play.js';
import { attempt, type Refusal, reject } from './refusal.js';
import type { Option, OptionValue } from './rule.js';
import type { Ruleset } from './ruleset.js';
import { fold, hint, inWords } from './spelling.js';
import { blank } from './state.js';
import { C1, startRound } from './steps.js';

export interface Start {
  readonly name: string;
  readonly ruleset: string;
  readonly dice: DiceMode;
  /** Every option, so that a changed default leaves old logs alone. */
  readonly options: Readonly<Record<string, OptionValue>>;
  /** The server's dice follow from a seed, and whoever knows it can foresee them. */
  readonly seeded: boolean;
  readonly campaign?: string;
}

export const CombatStarted = fact<Start>('CombatStarted', {
  quiet: true,
  tell: ({ name, ruleset, dice, seeded }) =>
    `${name} begins, under the ${ruleset} rules, with ${dice} dice${seeded ? ' (seeded)' : ''}.`,
  apply: (combat, { name, dice, options }) => ({ ...combat, name, dice, options }),
});

function valueOf({ id, values }: Option, given: unknown): OptionValue {
  const typed = fold(typeof given === 'string' ? given : JSON.stringify(given));
  if (typeof values[0] === 'number') {
    const number = typed === '' ? NaN : Math.abs(Number(typed));
    return Number.isFinite(number) && !typed.startsWith('-')
      ? number
      : reject(`options.${id}`, `The option ${id} takes a number from 0 up.`);
  }
  const choices = inWords(values.map(String), 'or');
  return (
    values.find((value) => fold(String(value)) === typed) ??
    reject(`options.${id}`, `The option ${id} takes ${choices}.`)
  );
}

function optionsOf({ id: ruleset, options }: Ruleset, given: Fight['options'] = {}): Record<string, OptionValue> {
  const chosen = new Map(options.map(({ id, values }) => [id, values[0]]));
  for (const [typed, value] of Object.entries(given)) {
    const known =
      options.find(({ id }) => fold(id) === fold(typed)) ??
      reject(`options.${typed}`, `The ruleset ${ruleset} has no option "${typed}". ${hint(typed, [...chosen.keys()])}`);
    chosen.set(known.id, valueOf(known, value));
  }
  return Object.fromEntries(chosen);
}

/** Decides the creation of a combat, which is its entry 0. */
export function start(
  ruleset: Ruleset,
  fight: Fight,
  { roller, held }: Omit<Throw, 'seq'>,
): Outcome | { refusal: Refusal } {
  return attempt(() => {
    const cup = new CommandCup(roller, false, held);
    const play = new Play(blank(ruleset), 0, cup);
    play.emit(CombatStarted, C1, {
      name: fight.name ?? 'Unnamed combat',
      ruleset: ruleset.id,
      dice: fight.dice ?? 'server',
      options: optionsOf(ruleset, fight.options),
      seeded: fight.seed !== undefined,
      ...(fight.campaign !== undefined && { campaign: fight.campaign }),
    });
    fight.sides.forEach(({ id, combatants }, at) => {
      formSide(play, id, `sides.${at}.id`);
      combatants.forEach((spec, place) => enlist(play, id, spec, `sides.${at}.combatants.${place}`));
    });
    const surprised = fight.sides.filter((side) => side.surprised).map(({ id }) => id);
    for (const { id, side } of play.combat.combatants) if (surprised.includes(side)) surprise(play, id);
    startRound(play, 1);
    return { combat: play.combat, events: play.events, drawn: cup.drawn };
  });
}
