import { compact } from 'es-toolkit';
import type { CommandOf } from '../../commands/commands.js';
import { die } from '../../dice/notation.js';
import { describeRoll } from '../../dice/rolls.js';
import { openFlag, openRoll, subjects } from '../../events/common-fields.js';
import { numberOption } from '../../rules/option.js';
import { firmObjection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { defineEvent } from '../../state/define-event.js';
import type { Action } from '../../state/ruleset.js';
import { closeStep } from '../../turns/steps.js';
import { describeWait } from '../../turns/whose-turn.js';
import { closeMelee, meleesOn } from './melee.js';
import type { Maneuver, Melee } from './state.js';

export const M11 = rule(
  'M11',
  '**Tie.** All formations are disrupted (which is not M5) and nobody has the initiative. The melee lasts one ' +
    'round, and after each round may go on: † in `meleeCheck`, `checkMelee` rolls a d6 (`continues`), and it does on {continuesOn} or ' +
    'more; one roll serves all tied melees.',
);

export const continuesOn = numberOption(
  'continuesOn',
  M11,
  4,
  [2, 7],
  'The least roll on which a tied melee goes on. With 7 it never does.',
);

export const FormationsDisrupted = defineEvent('FormationsDisrupted', {
  about: "A melee's initiative is tied.",
  fields: { sides: subjects },
  describe: ({ sides }, context) => `A tie: the formations of ${context.names(sides)} are disrupted.`,
});

export const MeleeChecked = defineEvent('MeleeChecked', {
  about: 'A roll says whether the tied melees go on.',
  fields: { roll: openRoll, continues: openFlag },
  describe: ({ roll, continues }) =>
    `Does the tied melee go on? ${describeRoll(roll)}: ${continues ? 'yes, for another round' : 'no'}.`,
});

/** Whether a melee is tied. Ask only once its initiative has been rolled. */
export const isTied = ({ initiative }: Melee): boolean => initiative === null;

export const checkMelee: Action<Maneuver, CommandOf<'checkMelee'>> = {
  type: 'checkMelee',
  objections: (combat) =>
    compact([
      combat.step.phase !== 'meleeCheck' &&
        firmObjection(M11, 'The check is made only after a round of a tied melee', describeWait(combat)),
    ]),
  rolls: () => [{ name: 'continues', dice: die(6) }],
  choices: () => [{ type: 'checkMelee' }],
  execute(decision) {
    const roll = decision.dice.roll('continues', die(6));
    const continues = roll.value >= continuesOn.of(decision.combat);
    decision.emit(MeleeChecked, M11, { roll, continues }, [decision.combat.initiative?.seq]);
    const ending = continues ? [] : meleesOn(decision.combat).filter(isTied);
    for (const melee of ending) closeMelee(decision, M11, melee, { ending: 'drewApart' });
    closeStep(decision);
  },
};
