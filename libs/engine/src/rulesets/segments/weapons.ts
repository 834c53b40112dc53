import { damageDice } from '../../actions/attacks.js';
import { type Dice, diceOf } from '../../dice/notation.js';
import { rule } from '../../rules/rule.js';
import type { Weapon } from '../../state/sheet.js';
import type { SegmentsCombat } from './state.js';

export const S6 = rule(
  'S6',
  '**Damage by size.** Small d4. Medium d6, two-handed d8. Large d8, two-handed d10. † A huge weapon or a ' +
    'natural one gives its own `damage`, else d6.',
);

export const S8 = rule(
  'S8',
  "**Huge weapons and monsters' attacks** cost their `segments`: a ballista 2, a bear's bite 2 and its claw 1, " +
    "a huge dragon's bite 4.",
);

export function damageOf({ ruleset }: SegmentsCombat, weapon: Weapon): Dice {
  const { oneHand, twoHands } = ruleset.document.tables.damageBySize![weapon.natural ? 'natural' : weapon.size];
  return damageDice(weapon, diceOf(weapon.twoHanded ? twoHands : oneHand));
}

export const segmentsFor = (weapon: Weapon): number => weapon.segments ?? 1;
