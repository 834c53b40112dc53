import { groupBy } from 'es-toolkit';
import { damageDice } from '../../actions/attacks.js';
import { knownSpell } from '../../actions/spells.js';
import type { Modifier } from '../../dice/modifiers.js';
import { diceOf } from '../../dice/notation.js';
import { AMOUNTS, type ModifierClause } from '../../documents/clause-schemas.js';
import type { RulesetDocument } from '../../documents/ruleset-document.js';
import { testsIn, type When } from '../../documents/when-schema.js';
import type { Combat, DocumentModifiers, Modified, Situation } from '../../state/ruleset.js';
import type { Spell } from '../../state/sheet.js';
import { intendedWeapon, rowFor, usualDamage } from './weapon-tables.js';
import { compileWhen } from './when.js';

type Amount = (combat: Combat, situation: Situation) => number;

const declaredSpell = ({ who }: Situation): Spell | undefined =>
  who.declared?.action === 'cast' && who.declared.spell !== undefined ? knownSpell(who, who.declared.spell) : undefined;

export const castingTimeOf = (spell: Spell | undefined): number => spell?.castingTime ?? spell?.tier ?? 0;

const AMOUNT_OF: Record<(typeof AMOUNTS)[number], Amount> = {
  level: (_, { who }) => who.sheet.level,
  round: ({ round }) => round,
  initiativeBonus: (_, { who }) => who.sheet.initiativeBonus ?? 0,
  attackBonus: (_, { who }) => who.sheet.attackBonus,
  damageBonus: (_, { who }) => who.sheet.damageBonus,
  ac: (_, { who, target = who }) => target.sheet.ac,
  weaponSpeed: ({ ruleset }, { weapon }) => (weapon && rowFor(ruleset.document.tables.weaponSpeed, weapon)) ?? 0,
  weaponDie: (combat, { weapon }) => (weapon ? damageDice(weapon, usualDamage(combat, weapon)).sides : 0),
  castingTime: (_, situation) => castingTimeOf(declaredSpell(situation)),
  tier: (_, situation) => declaredSpell(situation)?.tier ?? 0,
  margin: (_, { margin = 0 }) => margin,
};

export const isAmount = (word: string): word is keyof typeof AMOUNT_OF => Object.hasOwn(AMOUNT_OF, word);

function compileAmount({ add = 0, times = 1, most = Infinity }: ModifierClause, document: RulesetDocument): Amount {
  const base: Amount =
    typeof add === 'number'
      ? () => add
      : isAmount(add)
        ? AMOUNT_OF[add]
        : ({ options }) => Number(options[add] ?? document.ownOptions?.find(({ id }) => id === add)?.default);
  return (combat, situation) => Math.max(-most, Math.min(most, Math.trunc(base(combat, situation) * times))) || 0;
}

const SIDE_TESTS = ['side', 'firstSide', 'round', 'option'];

/** Whether a condition holds for all of a side or for none. */
const speaksOfSides = (when: When = {}): boolean =>
  testsIn(when).every(([, tests]) => Object.keys(tests).every((key) => SIDE_TESTS.includes(key)));

/** Whether a modifier is the same for all of a side. */
export const isForWholeSide = ({ when, add }: ModifierClause): boolean =>
  speaksOfSides(when) && (typeof add !== 'string' || add === 'round' || !isAmount(add));

/** The situation of a combatant as the initiative is rolled. */
export const beforeActing = (who: Situation['who']): Situation => ({ who, weapon: intendedWeapon(who) });

/** The ID of a clause's rule, without its †. */
export const ruleIdOf = ({ rule = '' }: { readonly rule?: string }): string => rule.replace('†', '');

const NONE: readonly never[] = [];

/** Compiles the modifiers of a document, or those of them that `wanted` picks. */
export function compileModifiers(
  document: RulesetDocument,
  wanted: (clause: ModifierClause) => boolean = () => true,
): DocumentModifiers {
  const compiled = (document.modifiers ?? []).filter(wanted).map((clause) => ({
    clause,
    holds: compileWhen(clause.when),
    amount: compileAmount(clause, document),
    cause: {
      rule: ruleIdOf(clause),
      code: 'houseRule',
      ...(clause.name !== undefined && { of: clause.name }),
    } as const,
  }));
  type Compiled = (typeof compiled)[number];
  const having = (field: keyof ModifierClause): Partial<Record<Modified, Compiled[]>> =>
    groupBy(
      compiled.filter(({ clause }) => clause[field] !== undefined && clause[field] !== false),
      ({ clause }) => clause.to,
    );
  const [adding, rolling, multiplying] = [having('add'), having('dice'), having('multiply').damage ?? NONE];
  const [settling, maximizing] = [having('outcome').attack ?? NONE, having('maximum').damage ?? NONE];
  return {
    added(to, combat, given) {
      const all: Modifier[] = [];
      const situation = to === 'initiative' && !('weapon' in given) ? beforeActing(given.who) : given;
      for (const { holds, amount, cause } of adding[to] ?? NONE) {
        const value = holds(combat, situation) ? amount(combat, situation) : 0;
        if (value !== 0) all.push({ ...cause, value });
      }
      return all;
    },
    dice(to, combat, situation) {
      const dice = rolling[to]?.findLast(({ holds }) => holds(combat, situation))?.clause.dice;
      return dice === undefined ? undefined : diceOf(dice);
    },
    hasDice: (to) => rolling[to] !== undefined,
    multiplied(combat, situation, total) {
      const all: Modifier[] = [];
      let sum = total;
      for (const { clause, holds, cause } of multiplying) {
        if (!holds(combat, situation)) continue;
        const value = Math.floor(sum * clause.multiply! + 1e-9) - sum;
        if (value !== 0) all.push({ ...cause, value });
        sum += value;
      }
      return all;
    },
    maximum: (combat, situation) => maximizing.find(({ holds }) => holds(combat, situation))?.cause,
    outcome(combat, situation) {
      const found = settling.findLast(({ holds, clause }) => {
        const needsRoll = testsIn(clause.when ?? {}).some(([, { roll, margin }]) => (roll ?? margin) !== undefined);
        return needsRoll === (situation.roll !== undefined) && holds(combat, situation);
      });
      return found && { hit: found.clause.outcome === 'hit', rule: found.cause.rule };
    },
  };
}
