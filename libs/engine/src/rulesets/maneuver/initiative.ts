import { compact } from 'es-toolkit';
import type { BySide, CommandOf } from '../../commands/commands.js';
import type { Dice } from '../../dice/notation.js';
import { firmObjection, reject } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { defineEvent } from '../../state/evolve.js';
import { sideOf } from '../../state/lookup.js';
import type { Action, Decision } from '../../state/ruleset.js';
import { counted, inWords } from '../../text/wording.js';
import { countOf, rollInitiativeFor } from '../../turns/initiative.js';
import { closeStep } from '../../turns/steps.js';
import { describeWait } from '../../turns/whose-turn.js';
import { busyDice, M8 } from './caught-busy.js';
import { d6With, type ExtraDice } from './extra-dice.js';
import { closeMelee, meleesOf, meleesOn } from './melee.js';
import { type Maneuver, type ManeuverCombat, type Melee, updateMelee } from './state.js';
import { FormationsDisrupted, M11 } from './tie.js';

export const M7 = rule(
  'M7',
  '**Initiative.** Each side in a melee rolls a d6, and the higher has the initiative: it chooses the positions ' +
    'and maneuvers freely, as the referee describes. † A side rolls once for all its melees. The referee may add ' +
    '`bonus` dice, `penalty` dice and a flat `modifier`. † Bonus and penalty dice cancel one for one; the rest ' +
    'are rolled too, keeping the highest or the lowest.',
);

export const M9 = rule('M9', '**Length.** A melee lasts as many rounds as the difference between the two totals.');

/** A modifier adds melee rounds one for one, and each of them has to be played or passed. */
export const MOST_INITIATIVE_MODIFIER = 100;

type RollInitiative = CommandOf<'rollInitiative'>;

export const ExtraDiceGiven = defineEvent<ExtraDice & { side: string; why: string }, Maneuver>('ExtraDiceGiven', {
  describe({ side, bonus, penalty, why }) {
    const dice = Object.entries({ bonus, penalty }).flatMap(([kind, count]) =>
      count > 0 ? `${count} ${kind} ${count === 1 ? 'die' : 'dice'}` : [],
    );
    return `For ${side}, ${inWords(dice)} on the initiative: ${why}.`;
  },
});

interface Joined extends Pick<Melee, 'sides' | 'initiative' | 'rounds'> {
  readonly melee: number;
}

export const MeleeJoined = defineEvent<Joined, Maneuver>('MeleeJoined', {
  describe: ({ sides, initiative, rounds }) =>
    `The melee between ${inWords(sides)} is joined` +
    (rounds === null
      ? ', and nobody has the initiative.'
      : ` for ${counted(rounds, 'round')}, and the initiative is with ${initiative}.`),
  apply: (combat, { melee, initiative, rounds }) => updateMelee(combat, melee, { initiative, rounds }),
});

const given = (bySide: BySide = {}, side: string): number => (Object.hasOwn(bySide, side) ? (bySide[side] ?? 0) : 0);

const refereesDice = (command: RollInitiative, side: string): ExtraDice => ({
  bonus: given(command.bonus, side),
  penalty: given(command.penalty, side),
});

function diceFor(combat: ManeuverCombat, command: RollInitiative, side: string): Dice {
  const [earned, added] = [busyDice(combat, side), refereesDice(command, side)];
  return d6With({ bonus: earned.bonus + added.bonus, penalty: earned.penalty + added.penalty });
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
  if (earned.bonus + earned.penalty > 0) decision.emit(ExtraDiceGiven, M8, { side, ...earned }, formed);
  if (added.bonus + added.penalty > 0)
    decision.emit(ExtraDiceGiven, M7, { side, ...added, why: "the referee's ruling" });
  const modifiers = [{ rule: M7.id, why: "referee's modifier", value: given(command.modifier, side) }];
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
    if (melee.rounds !== null && melee.rounds <= fought)
      closeMelee(decision, M9, melee, 'its last round has been fought');
  }
}
