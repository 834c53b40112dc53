import type { Procedure } from '../../state/ruleset.js';
import { declare, P1 } from './declaring.js';
import { forfeitSpell, interruptOn, P10, P11, SpellForfeited } from './interruption.js';
import { attack, cast, other, P5 } from './melee.js';
import { move, P4, wield } from './movement.js';
import { lowHitDice, P14, P9, secondShot } from './one-action.js';
import { P6, P7 } from './reach.js';
import { P3, P8, shoot } from './shooting.js';
import { newCombatantState, onEvent, type Phased, remarksOn } from './state.js';
import { keepsTurn, nextStep, P2, PHASES, rollInitiative, seatOf } from './step-order.js';
import { tactics } from './tactics.js';
import { classWeapons, P12, P13, P15 } from './weapons.js';

export const phased: Procedure<Phased> = {
  id: 'phased',
  name: 'Six phases, side initiative',
  about:
    'Sides roll a d6, then take turns through ready fire, movement, melee and auxiliary fire. Casters can be interrupted.',
  rules: [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15],
  options: [secondShot, interruptOn, lowHitDice, classWeapons],
  phases: PHASES,
  actions: [attack, shoot, cast, move, wield, other, declare, rollInitiative, forfeitSpell],
  events: [SpellForfeited],
  newRoundState: {},
  newCombatantState,
  onEvent,
  nextStep,
  seatOf,
  keepsTurn,
  tactics,
  viewCombatant: (_, one) => ({ remarks: remarksOn(one) }),
};
