import { addSlots } from '../../actions/spells.js';
import type { CommandOf } from '../../commands/commands.js';
import type { Dice } from '../../dice/notation.js';
import { describeRoll } from '../../dice/rolls.js';
import { openFlag, openRoll, openText, subject } from '../../events/common-fields.js';
import { numberOption, option } from '../../rules/option.js';
import { rule } from '../../rules/rule.js';
import { defineEvent } from '../../state/define-event.js';
import { oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import { withExtraDice } from './extra-dice.js';
import { cannotUseHeldSpell, forEachHeld, heldSpell, HOLDING, removeHeldSpell } from './in-hand.js';
import type { Maneuver, ManeuverCombat, ManeuverCombatant } from './state.js';

export const M16 = rule(
  'M16',
  '**Putting it back** († at any time) is a task: a d6 (`putBack`), with a bonus die for high `wisdom`. ' +
    '† It takes {putBackOn} or more, and high is {highWisdom} or more. Success returns the slot; failure loses the spell. Option ' +
    '`calamity` (`true`, `false`), which the source only suggests: a kept 1 is also a misfire, for the referee to ' +
    'describe.',
);

export const calamity = option<boolean>(
  'calamity',
  M16,
  [true, false],
  'A 1 on putting a spell back is also a misfire, for the referee to describe.',
);

export const putBackOn = numberOption('putBackOn', M16, 4, [1, 7], 'The least roll that puts a spell back.');

export const highWisdom = numberOption('highWisdom', M16, 13, [1, 100], 'The least wisdom that earns the bonus die.');

export const PutBackTried = defineEvent('PutBackTried', {
  about: 'A caster tries to get back the slot of a held spell.',
  fields: { ...HOLDING, roll: openRoll, slotReturned: openFlag },
  describe: ({ actor, spell, roll, slotReturned }, context) =>
    `${context.name(actor)} tries to put ${spell} back ${describeRoll(roll)}, and ${slotReturned ? 'has the slot again' : 'loses it'}.`,
  apply: (combat: ManeuverCombat, { actor, spell, slotReturned }) =>
    addSlots(removeHeldSpell(combat, { actor, spell }), actor, spell, Number(slotReturned)),
});

export const SpellMisfired = defineEvent('SpellMisfired', {
  about: 'A spell that was being put back misfires.',
  fields: { caster: subject, spell: openText },
  describe: ({ caster, spell }, context) => `${context.name(caster)}'s ${spell} misfires, as the referee describes.`,
});

const diceFor = (combat: ManeuverCombat, { sheet }: ManeuverCombatant): Dice =>
  withExtraDice(6, { bonus: Number((sheet.wisdom ?? 0) >= highWisdom.of(combat)), penalty: 0 });

export const putBackSpell: Action<Maneuver, CommandOf<'putBackSpell'>> = {
  type: 'putBackSpell',
  anytime: true,
  objections: (combat, command) => cannotUseHeldSpell(combat, command, M16),
  rolls: (combat, { actor }) => [{ name: 'putBack', dice: diceFor(combat, oneCombatant(combat, actor)) }],
  choices: (combat) => forEachHeld(combat, 'putBackSpell'),
  execute(decision, command) {
    const { actor } = command;
    const { spell, since } = heldSpell(decision.combat, command);
    const roll = decision.dice.roll('putBack', diceFor(decision.combat, oneCombatant(decision.combat, actor)));
    decision.emit(
      PutBackTried,
      M16,
      { actor, spell: spell.id, roll, slotReturned: roll.value >= putBackOn.of(decision.combat) },
      [since],
    );
    if (roll.value === 1 && calamity.of(decision.combat))
      decision.emit(SpellMisfired, M16, { caster: actor, spell: spell.id });
  },
};
