import {
  type Action,
  closeStep,
  type CommandOf,
  die,
  held,
  isUp,
  type Modifier,
  option,
  plainInitiative,
  rollInitiativeFor,
  rule,
  type Weapon,
} from '../combat/index.js';
import { damageOf } from './arms.js';
import type { Figure, Segments, SegmentsCombat } from './marks.js';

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

const PACES: Record<ReturnType<typeof weaponSpeed.of>, Record<'isSlow' | 'isQuick', (weapon: Weapon) => boolean>> = {
  grip: { isSlow: ({ twoHanded }) => twoHanded === true, isQuick: ({ size }) => size === 'small' },
  damageDie: { isSlow: (weapon) => damageOf(weapon).sides === 12, isQuick: (weapon) => damageOf(weapon).sides === 4 },
};

function speedOf(combat: SegmentsCombat, one: Figure): Modifier {
  const { isSlow, isQuick } = PACES[weaponSpeed.of(combat)];
  const weapons = held(one);
  const value = weapons.some(isSlow) ? -SPEED : weapons.length > 0 && weapons.every(isQuick) ? SPEED : 0;
  const speed = { rule: S3.id, why: value < 0 ? 'slow weapon' : 'quick weapon', value };
  return one.marks.gripped === null ? speed : { ...speed, causes: [one.marks.gripped] };
}

export const rollInitiative: Action<Segments, CommandOf<'rollInitiative'>> = {
  type: 'rollInitiative',
  objections: (combat, command) => plainInitiative(combat, command, S2),
  rolls({ combatants, sides }) {
    const groups = new Set(combatants.flatMap(({ sheet }) => sheet.group ?? []));
    return [
      ...combatants.map((one) => ({ name: one.id, dice: D20, spare: !isUp(one) })),
      ...[...groups, ...sides].map((name) => ({ name, dice: D20, spare: true })),
    ];
  },
  choices: () => [{ type: 'rollInitiative' }],
  execute(play) {
    for (const one of play.combat.combatants.filter(isUp)) {
      const { group, initiativeBonus = 0 } = one.sheet;
      rollInitiativeFor(play, S2, {
        who: one.id,
        dice: D20,
        modifiers: [{ rule: S2.id, why: 'initiative bonus', value: initiativeBonus }, speedOf(play.combat, one)],
        or: group === undefined ? [one.side] : [group, one.side],
      });
    }
    closeStep(play);
  },
};
