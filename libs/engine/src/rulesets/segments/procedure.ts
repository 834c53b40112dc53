import { compact } from 'es-toolkit';
import type { Procedure } from '../../state/ruleset.js';
import { attack, shoot } from './attacks.js';
import { battleCry, BattleCryRaised, largestCry, S12 } from './battle-cry.js';
import { breathe, BreathLoosed, S9 } from './breath.js';
import { cast, S7 } from './casting.js';
import { pass, payForPass, S5, SegmentSpent } from './cost.js';
import { rollInitiative, S2, S3, weaponSpeed } from './initiative.js';
import { move, other, wield } from './move-wield-other.js';
import { keepsTurn, nextStep, PHASES, S4, turns } from './rotations.js';
import { newCombatantState, S1 } from './segments-per-round.js';
import { AttacksReadied, defend, Defended, readyAttacks, S10, S11 } from './stances.js';
import { onEvent, type Segments, type SegmentsCombatant } from './state.js';
import { tactics } from './tactics.js';
import { S6, S8 } from './weapons.js';

function remarksOn(one: SegmentsCombatant): string[] {
  const { defended, readied, breath } = one.combatantState;
  const cry = largestCry(one);
  return compact([
    defended.length > 0 && `defending, +${defended.length} AC`,
    readied.length > 0 && `readied, +${readied.length} to hit`,
    cry !== undefined && `battle cry, -${cry.penalty} to hit`,
    one.sheet.breath !== undefined && `breath pool ${breath}`,
  ]);
}

export const segments: Procedure<Segments> = {
  id: 'segments',
  name: 'Actions per round by level',
  about:
    'Each combatant rolls a d20, and has as many segments as levels to spend on blows, spells, breath and stances.',
  rules: [S1, S2, S3, S4, S5, S6, S7, S8, S9, S10, S11, S12],
  options: [weaponSpeed, turns],
  phases: PHASES,
  actions: [attack, shoot, cast, breathe, defend, readyAttacks, battleCry, move, wield, other, pass, rollInitiative],
  events: [SegmentSpent, BreathLoosed, Defended, AttacksReadied, BattleCryRaised],
  newRoundState: {},
  newCombatantState,
  onEvent,
  nextStep,
  seatOf: (_, { id }) => id,
  keepsTurn,
  pass: payForPass,
  tactics,
  view: ({ step }) => ({ rotation: step.beat ?? undefined }),
  viewCombatant: (_, one) => ({ segments: one.combatantState.segments, remarks: remarksOn(one) }),
};
