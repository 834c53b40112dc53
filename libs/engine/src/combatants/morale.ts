import * as z from 'zod';
import type { CommandOf } from '../commands/commands.js';
import { check, modified, sharedRoll } from '../dice/checks.js';
import { causesOf, describeCause, describeSum, type Modifier, nonZero } from '../dice/modifiers.js';
import { die } from '../dice/notation.js';
import type { Roll } from '../dice/rolls.js';
import {
  modifierList,
  openFlag,
  openModifiers,
  openNumber,
  openRoll,
  secretSubject,
  subject,
} from '../events/common-fields.js';
import { open, ownSide } from '../events/fields.js';
import { firmObjection, refuse } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import type { Combatant, RulesetState } from '../state/combat-state.js';
import { isUp } from '../state/combatant-status.js';
import { defineEvent } from '../state/define-event.js';
import { diceModeOf, listOf, membersOf } from '../state/lookup.js';
import type { Action, Combat, Decision } from '../state/ruleset.js';
import { updateCombat } from '../state/updates.js';
import { signed } from '../text/wording.js';
import { conditionNamed, setCondition } from './conditions.js';
import { BROKEN, conditionModifiers } from './effects.js';

export const C16 = rule(
  'C16†',
  '**Morale** is a number from 2 to 12. The command `morale` rolls 2d6 once, for all whom it names who are up, ' +
    'have a `morale` and are not `broken`; with nobody such, it is refused. Each holds if the roll is at most its ' +
    'morale + modifiers; a morale of 12 always holds. The others get the condition `broken`, which forbids nothing: ' +
    'the referee says whether they flee or yield. `resolve` has them flee.',
);

const MORALE_DICE = die(6, 2);

/** The morale that always holds. */
const FEARLESS = 12;

export const MoraleChecked = defineEvent('MoraleChecked', {
  about: 'A morale check. One roll serves all who check together.',
  fields: {
    actor: subject,
    roll: openRoll,
    total: openNumber,
    modifiers: ownSide('actor', {
      ...openModifiers,
      schema: modifierList.describe('Added to the morale, not the roll.'),
    }),
    needed: ownSide('actor', open(z.number().describe('The highest roll that holds, with `modifiers` counted in.'))),
    holds: openFlag,
  },
  subject: 'actor',
  predicate({ roll, total, modifiers = [], needed, holds }, { s }, context) {
    const added = modifiers.map((one) => ` (${signed(one.value)} ${describeCause(one, context)})`).join('');
    const against = needed === undefined ? '' : ` against ${needed}${added}`;
    const outcome = holds ? `${needed !== undefined && total > needed ? 'always ' : ''}hold${s}` : `break${s}`;
    return `check${s} morale: ${describeSum(roll, [], context)}${against}, and ${outcome}`;
  },
});

/** Whether a combatant has failed a morale check, and has not been rallied. */
export const isBroken = (one: Combatant): boolean =>
  one.sheet.morale !== undefined && conditionNamed(one, BROKEN) !== undefined;

const checksMorale = (one: Combatant): boolean => one.sheet.morale !== undefined && isUp(one) && !isBroken(one);

const moraleModifiers = (combat: Combat, one: Combatant): Modifier[] => [
  ...(combat.ruleset.modifiers?.added('morale', combat, { who: one }) ?? []),
  ...conditionModifiers(combat, one, 'moraleBonus'),
];

/** Whether a combatant would check morale now, and could fail. */
export function couldBreak(combat: Combat, one: Combatant): boolean {
  const { morale = FEARLESS } = one.sheet;
  return morale < FEARLESS && checksMorale(one) && modified(morale, moraleModifiers(combat, one)) < FEARLESS;
}

function checkMorale(
  decision: Decision,
  one: Combatant,
  roll: Roll,
  modifier: number,
  due: number | undefined,
): boolean {
  const { morale = FEARLESS } = one.sheet;
  const modifiers = nonZero([
    ...moraleModifiers(decision.combat, one),
    { rule: C16.id, code: 'referee', value: modifier },
  ]);
  const needed = modified(morale, modifiers);
  const { total, success } = check(roll, [], { atMost: needed });
  const holds = success || morale >= FEARLESS;
  const causes = [due, ...causesOf(modifiers)];
  decision.emit(MoraleChecked, C16, { actor: one.id, roll, total, modifiers, needed, holds }, causes);
  return holds;
}

export const MoraleSettled = defineEvent('MoraleSettled', {
  about: "A side's morale check is no longer due, since one has been made.",
  fields: { side: secretSubject },
  bookkeeping: true,
  describe: ({ side }, context) => `The morale check of ${context.name(side)} is no longer due.`,
  apply: (combat, { side }) =>
    updateCombat(combat, {
      morale: new Map(combat.morale).set(side, { causes: combat.morale.get(side)?.causes ?? [], due: null }),
    }),
});

export const morale: Action<RulesetState, CommandOf<'morale'>> = {
  type: 'morale',
  anytime: true,
  rolls: () => [{ name: 'morale', dice: MORALE_DICE }],
  execute(decision, { actor, modifier = 0 }) {
    const { combat } = decision;
    const named = [...new Set(listOf(actor).flatMap((id) => membersOf(combat, id)))];
    const checking = named.filter(checksMorale);
    const maker = checking.find(({ side }) => diceModeOf(combat, side) === 'table') ?? checking[0];
    if (!maker) {
      const instead = 'Name someone who is up, has a "morale" and is not broken. An edit can give one.';
      refuse(firmObjection(C16, 'Nobody who is named checks morale', instead));
    }
    const roll = decision.dice.roll('morale', MORALE_DICE, { maker });
    const broken: string[] = [];
    for (const [nth, one] of checking.entries()) {
      const due = combat.morale.get(one.side)?.due?.seq;
      if (!checkMorale(decision, one, sharedRoll(roll, nth), modifier, due)) broken.push(one.id);
    }
    setCondition(decision, broken, { name: BROKEN }, { rule: C16 });
    for (const side of new Set(named.map((one) => one.side)))
      if (combat.morale.get(side)?.due) decision.emit(MoraleSettled, C16, { side });
  },
};
