import {
  type Action,
  closeStep,
  type CommandOf,
  die,
  defineEvent,
  firmObjection,
  inWords,
  raised,
  type Roll,
  rule,
  describeRoll,
  whatIsAwaited,
} from '../combat/index.js';
import type { Maneuver, Melee } from './marks.js';
import { breakUp, meleesOn } from './melee.js';

export const M11 = rule(
  'M11',
  '**Tie.** All formations are disrupted (which is not M5) and nobody has the initiative. The melee lasts one ' +
    'round, and after each round goes on at 50%: † in `meleeCheck`, `checkMelee` rolls a d6 (`continues`), 4 or ' +
    'more; one roll serves all tied melees.',
);

const GOES_ON_FROM = 4;

export const FormationsDisrupted = defineEvent<{ sides: readonly string[] }, Maneuver>('FormationsDisrupted', {
  describe: ({ sides }) => `A tie: the formations of ${inWords(sides)} are disrupted.`,
});

export const MeleeChecked = defineEvent<{ roll: Roll; continues: boolean }, Maneuver>('MeleeChecked', {
  describe: ({ roll, continues }) =>
    `Does the tied melee go on? ${describeRoll(roll)}: ${continues ? 'yes, for another round' : 'no'}.`,
});

/** Of a melee whose initiative has been rolled. */
export const isTied = ({ initiative }: Melee): boolean => initiative === null;

export const checkMelee: Action<Maneuver, CommandOf<'checkMelee'>> = {
  type: 'checkMelee',
  objections: (combat) =>
    raised(
      combat.step.phase !== 'meleeCheck' &&
        firmObjection(M11, 'The check is made only after a round of a tied melee', whatIsAwaited(combat)),
    ),
  rolls: () => [{ name: 'continues', dice: die(6) }],
  choices: () => [{ type: 'checkMelee' }],
  execute(play) {
    const roll = play.dice.roll('continues', die(6));
    const continues = roll.value >= GOES_ON_FROM;
    play.emit(MeleeChecked, M11, { roll, continues }, [play.combat.initiative?.seq]);
    const ending = continues ? [] : meleesOn(play.combat).filter(isTied);
    for (const melee of ending) breakUp(play, M11, melee, 'the sides draw apart');
    closeStep(play);
  },
};
