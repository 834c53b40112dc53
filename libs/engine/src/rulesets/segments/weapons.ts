import { damageDice } from '../../actions/attacks.js';
import { type Dice, die } from '../../dice/notation.js';
import { rule } from '../../rules/rule.js';
import type { Weapon } from '../../state/combat-state.js';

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

const BY_SIZE: Record<Weapon['size'], { oneHand: Dice; twoHands: Dice }> = {
  small: { oneHand: die(4), twoHands: die(4) },
  medium: { oneHand: die(6), twoHands: die(8) },
  large: { oneHand: die(8), twoHands: die(10) },
  huge: { oneHand: die(6), twoHands: die(6) },
};

const NATURAL = die(6);

export function damageOf(weapon: Weapon): Dice {
  const { oneHand, twoHands } = BY_SIZE[weapon.size];
  return damageDice(weapon, weapon.natural ? NATURAL : weapon.twoHanded ? twoHands : oneHand);
}

export const segmentsFor = (weapon: Weapon): number => weapon.segments ?? 1;
