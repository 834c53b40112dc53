import { compact } from 'es-toolkit';
import * as z from 'zod';
import type { BySide, CommandOf } from '../../commands/commands.js';
import type { Modifier } from '../../dice/modifiers.js';
import type { Dice } from '../../dice/notation.js';
import { openNumber, subject, subjects } from '../../events/common-fields.js';
import { open } from '../../events/fields.js';
import { numberOption } from '../../rules/option.js';
import { firmObjection, reject } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { C21 } from '../../rules/whole-fight-rules.js';
import { defineEvent } from '../../state/define-event.js';
import { sideOf } from '../../state/lookup.js';
import type { Action, Decision } from '../../state/ruleset.js';
import { counted, inWords } from '../../text/wording.js';
import { countOf, rollInitiativeFor } from '../../turns/initiative.js';
import { closeStep } from '../../turns/steps.js';
import { describeWait } from '../../turns/whose-turn.js';
import { busyDice, M8 } from './caught-busy.js';
import { type ExtraDice, withExtraDice } from './extra-dice.js';
import { closeMelee, meleeIndex, meleesOf, meleesOn } from './melee.js';
import { type Maneuver, type ManeuverCombat, type Melee, updateMelee } from './state.js';
import { FormationsDisrupted, M11 } from './tie.js';

export const M7 = rule(
  'M7',
  '**Initiative.** Each side in a melee rolls a d{initiativeDie}, and the higher has the initiative: it chooses the positions ' +
    'and maneuvers freely, as the referee describes. † A side rolls once for all its melees. The referee may add ' +
    '`bonus` dice, `penalty` dice and a flat `modifier`. † Bonus and penalty dice cancel one for one; the rest ' +
    'are rolled too, keeping the highest or the lowest.',
);

export const M9 = rule('M9', '**Length.** A melee lasts as many rounds as the difference between the two totals.');

export const initiativeDie = numberOption('initiativeDie', M7, 6, [2, 100], 'The faces of the initiative die.');

/** A modifier adds melee rounds one for one, and each of them has to be played or passed. */
export const MOST_INITIATIVE_MODIFIER = 100;

type RollInitiative = CommandOf<'rollInitiative'>;

function whyExtraDice({ cause, bonus, penalty }: ExtraDice & { cause: string }): string {
  if (cause === 'referee') return "the referee's ruling";
  return inWords(compact([bonus > 0 && 'it caught the enemy busy', penalty > 0 && 'it was caught busy']));
}

export const ExtraDiceGiven = defineEvent('ExtraDiceGiven', {
  about: "A side gets bonus or penalty dice on a melee's initiative.",
  fields: { side: subject, bonus: openNumber, penalty: openNumber, cause: open(z.enum(['caughtBusy', 'referee'])) },
  phrases: { why: whyExtraDice },
  describe(data, context) {
    const dice = (['bonus', 'penalty'] as const).flatMap((kind) =>
      data[kind] > 0 ? `${data[kind]} ${kind} ${data[kind] === 1 ? 'die' : 'dice'}` : [],
    );
    return `For ${context.name(data.side)}, ${inWords(dice)} on the initiative: ${whyExtraDice(data)}.`;
  },
});

export const MeleeJoined = defineEvent('MeleeJoined', {
  about: "The initiative sets a melee's leader and length. Both are null on a tie.",
  fields: {
    melee: meleeIndex,
    sides: subjects,
    initiative: open(z.string().nullable()),
    rounds: open(z.int().nullable()),
  },
  describe: ({ sides, initiative, rounds }, context) =>
    `The melee between ${context.names(sides)} is joined` +
    (rounds === null || initiative === null
      ? ', and nobody has the initiative.'
      : ` for ${counted(rounds, 'round')}, and the initiative is with ${context.name(initiative)}.`),
  apply: (combat: ManeuverCombat, { melee, initiative, rounds }) => updateMelee(combat, melee, { initiative, rounds }),
});

const given = (bySide: BySide = {}, side: string): number => (Object.hasOwn(bySide, side) ? (bySide[side] ?? 0) : 0);

const refereesDice = (command: RollInitiative, side: string): ExtraDice => ({
  bonus: given(command.bonus, side),
  penalty: given(command.penalty, side),
});

function diceFor(combat: ManeuverCombat, command: RollInitiative, side: string): Dice {
  const [earned, added] = [busyDice(combat, side), refereesDice(command, side)];
  return withExtraDice(initiativeDie.of(combat), {
    bonus: earned.bonus + added.bonus,
    penalty: earned.penalty + added.penalty,
  });
}

const sidesInMelee = (combat: ManeuverCombat): string[] =>
  combat.sides.filter((side) => meleesOf(combat, side).length > 0);

function checkExtras(combat: ManeuverCombat, command: RollInitiative): void {
  for (const field of ['bonus', 'penalty', 'modifier'] as const) {
    for (const [side, value] of Object.entries(command[field] ?? {})) {
      sideOf(combat, side, `${field}.${side}`);
      if (field !== 'modifier' || Math.abs(value) <= MOST_INITIATIVE_MODIFIER) continue;
      reject(`modifier.${side}`, `Give a modifier of at most ${MOST_INITIATIVE_MODIFIER}, up or down.`);
    }
  }
}

function rollFor(decision: Decision<Maneuver>, command: RollInitiative, side: string): void {
  const { combat } = decision;
  const formed = meleesOf(combat, side).map(({ seq }) => seq);
  const earned = busyDice(combat, side);
  const added = refereesDice(command, side);
  if (earned.bonus + earned.penalty > 0)
    decision.emit(ExtraDiceGiven, M8, { side, ...earned, cause: 'caughtBusy' }, formed);
  if (added.bonus + added.penalty > 0) decision.emit(ExtraDiceGiven, M7, { side, ...added, cause: 'referee' });
  const modifiers: Modifier[] = [{ rule: M7.id, code: 'referee', value: given(command.modifier, side) }];
  rollInitiativeFor(decision, M7, { who: side, dice: diceFor(combat, command, side), modifiers });
}

function joinMelee(decision: Decision<Maneuver>, { index: melee, sides, seq }: Melee): void {
  const [first = 0, second = 0] = sides.map((side) => countOf(decision.combat, side));
  if (first === second) {
    decision.emit(FormationsDisrupted, M11, { sides });
    return decision.emit(MeleeJoined, M11, { melee, sides, initiative: null, rounds: null }, [seq]);
  }
  const initiative = sides[first > second ? 0 : 1] ?? null;
  decision.emit(MeleeJoined, M9, { melee, sides, initiative, rounds: Math.abs(first - second) }, [seq]);
}

export const rollInitiative: Action<Maneuver, RollInitiative> = {
  type: 'rollInitiative',
  objections(combat, command) {
    checkExtras(combat, command);
    if (command.actor !== undefined)
      return [firmObjection(C21, 'The sides of a melee roll their initiative together', 'Leave "actor" out.')];
    if (combat.initiative)
      return [firmObjection(M7, 'Initiative has been rolled this round', 'To change the roll, amend it.')];
    return compact([
      combat.step.phase !== 'initiative' &&
        firmObjection(M7, 'Initiative is rolled only once a melee has formed', describeWait(combat)),
    ]);
  },
  rolls(combat, command) {
    const engaged = sidesInMelee(combat);
    return combat.sides.map((name) => ({
      name,
      dice: diceFor(combat, command, name),
      unused: !engaged.includes(name),
    }));
  },
  choices: () => [{ type: 'rollInitiative' }],
  execute(decision, command) {
    for (const side of sidesInMelee(decision.combat)) rollFor(decision, command, side);
    for (const melee of meleesOn(decision.combat)) joinMelee(decision, melee);
    closeStep(decision);
  },
};

/** As a round closes, ends each melee whose last round it was. */
export function endSpentMelees(decision: Decision<Maneuver>, fought: number): void {
  for (const melee of meleesOn(decision.combat)) {
    if (melee.rounds !== null && melee.rounds <= fought) closeMelee(decision, M9, melee, { ending: 'lastRound' });
  }
}
