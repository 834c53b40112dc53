import { surprise } from '../combatants/conditions.js';
import { addCombatants, formSide } from '../combatants/joining.js';
import type { DiceMode, Fight } from '../commands/fight.js';
import { CommandDice } from '../dice/command-dice.js';
import type { Option, OptionValue } from '../rules/option.js';
import { catchRefusal, type Refusal, reject } from '../rules/refusal.js';
import { defineEvent, initialState } from '../state/evolve.js';
import type { Ruleset } from '../state/ruleset.js';
import { normalizeId, suggestName } from '../text/names.js';
import { inWords } from '../text/wording.js';
import { C1, startRound } from '../turns/steps.js';
import { CommandDecision } from './command-decision.js';
import type { DecisionContext, Outcome } from './decide.js';

export interface CombatSettings {
  readonly name: string;
  readonly ruleset: string;
  readonly dice: DiceMode;
  /** Every option, so that a changed default leaves old logs alone. */
  readonly options: Readonly<Record<string, OptionValue>>;
  /** The server's dice follow from a seed, and whoever knows it can foresee them. */
  readonly seeded: boolean;
  readonly campaign?: string;
}

export const CombatStarted = defineEvent<CombatSettings>('CombatStarted', {
  bookkeeping: true,
  describe: ({ name, ruleset, dice, seeded }) =>
    `${name} begins, under the ${ruleset} rules, with ${dice} dice${seeded ? ' (seeded)' : ''}.`,
  apply: (combat, { name, dice, options }) => ({ ...combat, name, dice, options }),
});

function valueOf({ id, values }: Option, given: unknown): OptionValue {
  const typed = normalizeId(typeof given === 'string' ? given : JSON.stringify(given));
  if (typeof values[0] === 'number') {
    const number = typed === '' ? NaN : Math.abs(Number(typed));
    return Number.isFinite(number) && !typed.startsWith('-')
      ? number
      : reject(`options.${id}`, `The option ${id} takes a number from 0 up.`);
  }
  const choices = inWords(values.map(String), 'or');
  return (
    values.find((value) => normalizeId(String(value)) === typed) ??
    reject(`options.${id}`, `The option ${id} takes ${choices}.`)
  );
}

function optionsOf({ id: ruleset, options }: Ruleset, given: Fight['options'] = {}): Record<string, OptionValue> {
  const chosen = new Map(options.map(({ id, values }) => [id, values[0]]));
  for (const [typed, value] of Object.entries(given)) {
    const known =
      options.find(({ id }) => normalizeId(id) === normalizeId(typed)) ??
      reject(
        `options.${typed}`,
        `The ruleset ${ruleset} has no option "${typed}". ${suggestName(typed, [...chosen.keys()])}`,
      );
    chosen.set(known.id, valueOf(known, value));
  }
  return Object.fromEntries(chosen);
}

/** Decides the creation of a combat, which is its entry 0. */
export function decideStart(
  ruleset: Ruleset,
  fight: Fight,
  { roller, held }: Omit<DecisionContext, 'seq'>,
): Outcome | { refusal: Refusal } {
  return catchRefusal(() => {
    const commandDice = new CommandDice(roller, false, held);
    const decision = new CommandDecision(initialState(ruleset), 0, commandDice);
    decision.emit(CombatStarted, C1, {
      name: fight.name ?? 'Unnamed combat',
      ruleset: ruleset.id,
      dice: fight.dice ?? 'server',
      options: optionsOf(ruleset, fight.options),
      seeded: fight.seed !== undefined,
      ...(fight.campaign !== undefined && { campaign: fight.campaign }),
    });
    fight.sides.forEach(({ id, combatants }, at) => {
      formSide(decision, id, `sides.${at}.id`);
      combatants.forEach((spec, place) => addCombatants(decision, id, spec, `sides.${at}.combatants.${place}`));
    });
    const surprised = fight.sides.filter((side) => side.surprised).map(({ id }) => id);
    for (const { id, side } of decision.combat.combatants) if (surprised.includes(side)) surprise(decision, id);
    startRound(decision, 1);
    return { combat: decision.combat, events: decision.events, drawn: commandDice.drawn };
  });
}
