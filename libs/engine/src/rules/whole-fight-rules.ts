import { rule } from './rule.js';

/* These rules are enforced in several folders, so they stand below all of them. */

export const C18 = rule(
  'C18†',
  "**Changes.** At any time the referee may `edit` a combatant's sheet or `hp`, which counts at once, in a " +
    'simultaneous step too. `hp` never ends above `maxHp`. A weapon that is no longer carried leaves the hand, and ' +
    'none is drawn; `uses` and `slots` are as the edit gives them. Segments (S1) and readiness (P3) are worked out ' +
    "again only in a round's first phase, and a declared action that has become impossible does not happen. An edit " +
    'inserted after entry 0 corrects the fight from its start. One who left may `rejoin` as they were, and counts as ' +
    'a newcomer (C9), though with the initiative and the action that they had this round. The referee may `hide` ' +
    'anyone, and may name the `winner` at the `end`.',
);

export const C19 = rule(
  'C19†',
  '**Improvising.** The referee may give a `weapon` or `spell` whole instead of by name: a flask of oil, a scroll. ' +
    "It needs no hand, slot or declaration, takes its kind from the command, and is the actor's action. It is " +
    "accepted wherever the actor could `attack`, but not in P6's step or in the middle of a routine. There too, " +
    'outside `maneuver`, a one-handed melee weapon in hand, or drawn under B3, may be thrown with `shoot`, and is ' +
    'then gone. At any other time, either takes an `override`. An attack or shot may bring a `damageModifier`, and a ' +
    '`multiplier` that is applied last, rounding down: 2 for a backstab; 0 against an immune foe, which keeps off ' +
    'the effect too. The `amount` of `damage` and `heal` may be dice, rolled once for all targets; their `by` only ' +
    'gives credit. A `roll` may name its `actor`, and with `atLeast` or `atMost` is judged a success or not.',
);

export const C21 = rule(
  'C21†',
  '**Whose dice.** A side may set its own `dice`. A roll follows the side of the one who makes it: the actor for ' +
    'an attack, spell or breath, with its damage and `rounds`; the one concerned for initiative, a save, morale and ' +
    '`keepSpell`. Any other follows the fight. Outside `maneuver`, `rollInitiative` with an `actor` rolls for those ' +
    "alone. A roll that has been made stands. In `declare` the first roll is the referee's, and ends declaring: " +
    '`next` is then empty. The phase closes with the first `rollInitiative` that leaves none missing. A roll that a ' +
    'player needs from someone whom they do not play is rolled by the server.',
);
