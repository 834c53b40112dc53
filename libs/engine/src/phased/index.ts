import { defineRuleset } from '../combat/index.js';
import { classWeapons, P12, P13, P15 } from './arms.js';
import { declare, P1 } from './intent.js';
import { forfeitSpell, interruptOn, P10, P11, SpellForfeited } from './interruption.js';
import { onEvent, freshMarks, type Phased, remarksOn } from './marks.js';
import { attack, cast, other, P5 } from './melee.js';
import { move, P4, wield } from './movement.js';
import { lowHitDice, P14, P9, secondShot } from './one-action.js';
import { keepsTurn, nextStep, P2, PHASES, rollInitiative, seatOf } from './order.js';
import { P6, P7 } from './reach.js';
import { P3, P8, shoot } from './shooting.js';
import { tactics } from './tactics.js';

export const phased = defineRuleset<Phased>({
  id: 'phased',
  name: 'Six phases, side initiative',
  about:
    'Sides roll a d6, then take turns through ready fire, movement, melee and auxiliary fire. Casters can be interrupted.',
  rules: [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15],
  options: [secondShot, interruptOn, lowHitDice, classWeapons],
  phases: PHASES,
  actions: [attack, shoot, cast, move, wield, other, declare, rollInitiative, forfeitSpell],
  events: [SpellForfeited],
  freshSlate: {},
  freshMarks,
  onEvent,
  nextStep,
  seatOf,
  keepsTurn,
  tactics,
  viewCombatant: (_, one) => ({ remarks: remarksOn(one) }),
});
