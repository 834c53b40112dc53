import { held } from '../../combatants/hands.js';
import type { CommandOf } from '../../commands/commands.js';
import { die } from '../../dice/notation.js';
import type { Modifier } from '../../dice/rolls.js';
import { option } from '../../rules/option.js';
import { rule } from '../../rules/rule.js';
import type { Weapon } from '../../state/combat-state.js';
import { isUp } from '../../state/combatant-status.js';
import type { Action } from '../../state/ruleset.js';
import { plainInitiative, rollInitiativeFor } from '../../turns/initiative.js';
import { closeStep } from '../../turns/steps.js';
import type { Segments, SegmentsCombat, SegmentsCombatant } from './state.js';
import { damageOf } from './weapons.js';

export const S2 = rule(
  'S2',
  '**Initiative.** † Each round, each combatant who is up rolls a d20 + `initiativeBonus` + S3. Equal totals ' +
    'share a step, simultaneous if it opens with more than one side in it.',
);

export const S3 = rule(
  'S3',
  '**Quick and slow.** Small weapons give +4 and two-handed ones −4. † It goes by what is in hand at the roll, ' +
    'natural weapons aside: −4 if any weapon is two-handed, else +4 if there are weapons and all are small. ' +
    'Option `weaponSpeed` (`grip`, `damageDie`): with `damageDie`, −4 if any rolls d12s, else +4 if there are ' +
    'weapons and all roll d4s.',
);

export const weaponSpeed = option(
  'weaponSpeed',
  S3,
  ['grip', 'damageDie'],
  'Whether size and grip make a weapon quick or slow, or its damage die does.',
);

const D20 = die(20);
const SPEED = 4;

const SPEED_TESTS: Record<
  ReturnType<typeof weaponSpeed.of>,
  Record<'isSlow' | 'isQuick', (weapon: Weapon) => boolean>
> = {
  grip: { isSlow: ({ twoHanded }) => twoHanded === true, isQuick: ({ size }) => size === 'small' },
  damageDie: { isSlow: (weapon) => damageOf(weapon).sides === 12, isQuick: (weapon) => damageOf(weapon).sides === 4 },
};

function speedOf(combat: SegmentsCombat, one: SegmentsCombatant): Modifier {
  const { isSlow, isQuick } = SPEED_TESTS[weaponSpeed.of(combat)];
  const weapons = held(one);
  const value = weapons.some(isSlow) ? -SPEED : weapons.length > 0 && weapons.every(isQuick) ? SPEED : 0;
  const speed = { rule: S3.id, why: value < 0 ? 'slow weapon' : 'quick weapon', value };
  return one.combatantState.lastWielded === null ? speed : { ...speed, causes: [one.combatantState.lastWielded] };
}

export const rollInitiative: Action<Segments, CommandOf<'rollInitiative'>> = {
  type: 'rollInitiative',
  objections: (combat, command) => plainInitiative(combat, command, S2),
  rolls({ combatants, sides }) {
    const groups = new Set(combatants.flatMap(({ sheet }) => sheet.group ?? []));
    return [
      ...combatants.map((one) => ({ name: one.id, dice: D20, unused: !isUp(one) })),
      ...[...groups, ...sides].map((name) => ({ name, dice: D20, unused: true })),
    ];
  },
  choices: () => [{ type: 'rollInitiative' }],
  execute(decision) {
    for (const one of decision.combat.combatants.filter(isUp)) {
      const { group, initiativeBonus = 0 } = one.sheet;
      rollInitiativeFor(decision, S2, {
        who: one.id,
        dice: D20,
        modifiers: [{ rule: S2.id, why: 'initiative bonus', value: initiativeBonus }, speedOf(decision.combat, one)],
        or: group === undefined ? [one.side] : [group, one.side],
      });
    }
    closeStep(decision);
  },
};
