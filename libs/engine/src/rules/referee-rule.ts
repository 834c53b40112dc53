import { rule } from './rule.js';

export const C11 = rule(
  'C11†',
  '**The referee** may at any time `damage`, `heal`, set or clear a condition, record a `roll` (morale, a save) ' +
    'or a `note`. None of these is an attack. With `override: "reason"` the referee carries out an action that a ' +
    'rule of turn, timing or equipment refuses; the log names the rule and the reason, and the action costs what ' +
    'it would. An override never lifts C1, C4, C7, C8 or C12.',
);
