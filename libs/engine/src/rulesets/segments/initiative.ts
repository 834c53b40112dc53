import { held } from '../../combatants/hands.js';
import type { CommandOf } from '../../commands/commands.js';
import type { Modifier } from '../../dice/modifiers.js';
import { die } from '../../dice/notation.js';
import { numberOption, option } from '../../rules/option.js';
import { rule } from '../../rules/rule.js';
import { isUp } from '../../state/combatant-status.js';
import type { Action } from '../../state/ruleset.js';
import type { Weapon } from '../../state/sheet.js';
import {
  initiativeChoices,
  type InitiativeRoller,
  plainInitiative,
  rollersNamed,
  rollMissingInitiative,
} from '../../turns/initiative.js';
import type { Segments, SegmentsCombat, SegmentsCombatant } from './state.js';
import { damageOf } from './weapons.js';

export const S2 = rule(
  'S2',
  '**Initiative.** † Each round, each combatant who is up rolls a d{initiativeDie} + `initiativeBonus` + S3. Equal totals ' +
    'share a step, simultaneous if it opens with more than one side in it.',
);

export const S3 = rule(
  'S3',
  '**Quick and slow.** Small weapons give +{quickBonus} and two-handed ones −{slowPenalty}. † It goes by what is in hand at the roll, ' +
    'natural weapons aside: −{slowPenalty} if any weapon is two-handed, else +{quickBonus} if there are weapons and all are small. ' +
    'Option `weaponSpeed` (`grip`, `damageDie`): with `damageDie`, −{slowPenalty} if any rolls d12s, else +{quickBonus} if there are ' +
    'weapons and all roll d4s.',
);

export const weaponSpeed = option(
  'weaponSpeed',
  S3,
  ['grip', 'damageDie'],
  'Whether size and grip make a weapon quick or slow, or its damage die does.',
);

export const initiativeDie = numberOption('initiativeDie', S2, 20, [2, 100], 'The faces of the initiative die.');

export const quickBonus = numberOption('quickBonus', S3, 4, [0, 100], 'What quick weapons add to the initiative.');

export const slowPenalty = numberOption(
  'slowPenalty',
  S3,
  4,
  [0, 100],
  'What a slow weapon takes from the initiative.',
);

function speedOf(combat: SegmentsCombat, one: SegmentsCombatant): Modifier {
  const byGrip = weaponSpeed.of(combat) === 'grip';
  const isSlow = (weapon: Weapon): boolean =>
    byGrip ? weapon.twoHanded === true : damageOf(combat, weapon).sides === 12;
  const isQuick = (weapon: Weapon): boolean =>
    byGrip ? weapon.size === 'small' : damageOf(combat, weapon).sides === 4;
  const weapons = held(one);
  const quickness = weapons.length > 0 && weapons.every(isQuick) ? quickBonus.of(combat) : 0;
  const value = weapons.some(isSlow) ? -slowPenalty.of(combat) : quickness;
  const speed: Modifier = { rule: S3.id, code: value < 0 ? 'slowWeapon' : 'quickWeapon', value };
  const { lastWielded } = one.combatantState;
  return lastWielded === null ? speed : { ...speed, causes: [lastWielded] };
}

const standing = ({ combatants }: SegmentsCombat): { who: string }[] =>
  combatants.filter(isUp).map(({ id }) => ({ who: id }));

function rollerOf(combat: SegmentsCombat, one: SegmentsCombatant): InitiativeRoller {
  const { group, initiativeBonus = 0 } = one.sheet;
  return {
    who: one.id,
    dice: die(initiativeDie.of(combat)),
    modifiers: [{ rule: S2.id, code: 'initiativeBonus', value: initiativeBonus }, speedOf(combat, one)],
    or: group === undefined ? [one.side] : [group, one.side],
  };
}

export const rollInitiative: Action<Segments, CommandOf<'rollInitiative'>> = {
  type: 'rollInitiative',
  objections: (combat, command) => plainInitiative(combat, command, S2),
  rolls(combat, command) {
    const { combatants, sides } = combat;
    const dice = die(initiativeDie.of(combat));
    const groups = new Set(combatants.flatMap(({ sheet }) => sheet.group ?? []));
    const rolling = new Set(rollersNamed(combat, command, standing(combat)).map(({ who }) => who));
    return [
      ...combatants.map(({ id }) => ({ name: id, dice, unused: !rolling.has(id) })),
      ...[...groups, ...sides].map((name) => ({ name, dice, unused: true })),
    ];
  },
  choices: (combat) => initiativeChoices(combat, () => standing(combat)),
  execute(decision, command) {
    const { combat } = decision;
    const rollers = combat.combatants.filter(isUp).map((one) => rollerOf(combat, one));
    rollMissingInitiative(decision, S2, command, rollers);
  },
};
