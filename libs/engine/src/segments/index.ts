import { defineRuleset, remarked } from '../combat/index.js';
import { freshMarks, S1 } from './allowance.js';
import { S6, S8 } from './arms.js';
import { attack, shoot } from './blows.js';
import { breathe, BreathLoosed, S9 } from './breath.js';
import { cast, S7 } from './casting.js';
import { pass, payForPass, S5, SegmentSpent } from './cost.js';
import { battleCry, BattleCryRaised, largestCry, S12 } from './cry.js';
import { move, other, wield } from './errands.js';
import { rollInitiative, S2, S3, weaponSpeed } from './initiative.js';
import { type Figure, onEvent, type Segments } from './marks.js';
import { keepsTurn, nextStep, PHASES, S4, turns } from './rotations.js';
import { AttacksReadied, defend, Defended, readyAttacks, S10, S11 } from './stances.js';
import { tactics } from './tactics.js';

function remarksOn(one: Figure): string[] {
  const { defended, readied, breath } = one.marks;
  const cry = largestCry(one);
  return remarked(
    defended.length > 0 && `defending, +${defended.length} AC`,
    readied.length > 0 && `readied, +${readied.length} to hit`,
    cry !== undefined && `battle cry, -${cry.penalty} to hit`,
    one.sheet.breath !== undefined && `breath pool ${breath}`,
  );
}

export const segments = defineRuleset<Segments>({
  id: 'segments',
  name: 'Actions per round by level',
  about:
    'Each combatant rolls a d20, and has as many segments as levels to spend on blows, spells, breath and stances.',
  rules: [S1, S2, S3, S4, S5, S6, S7, S8, S9, S10, S11, S12],
  options: [weaponSpeed, turns],
  phases: PHASES,
  actions: [attack, shoot, cast, breathe, defend, readyAttacks, battleCry, move, wield, other, pass, rollInitiative],
  events: [SegmentSpent, BreathLoosed, Defended, AttacksReadied, BattleCryRaised],
  freshSlate: {},
  freshMarks,
  onEvent,
  nextStep,
  seatOf: (_, { id }) => id,
  keepsTurn,
  pass: payForPass,
  tactics,
  view: ({ step }) => ({ rotation: step.beat ?? undefined }),
  viewCombatant: (_, one) => ({ segments: one.marks.segments, remarks: remarksOn(one) }),
});
