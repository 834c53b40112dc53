import { addSlots } from '../../actions/spells.js';
import type { CommandOf } from '../../commands/commands.js';
import type { Dice } from '../../dice/notation.js';
import { describeRoll, type Roll } from '../../dice/rolls.js';
import { option } from '../../rules/option.js';
import { rule } from '../../rules/rule.js';
import { defineEvent } from '../../state/evolve.js';
import { oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import { d6With } from './extra-dice.js';
import { cannotUseHeldSpell, forEachHeld, heldSpell, type Holding, removeHeldSpell } from './in-hand.js';
import type { Maneuver, ManeuverCombatant } from './state.js';

export const M16 = rule(
  'M16',
  '**Putting it back** († at any time) is a 3-in-6 task: a d6 (`putBack`), with a bonus die for high `wisdom`. ' +
    '† It takes 4 or more, and high is 13 or more. Success returns the slot; failure loses the spell. Option ' +
    '`calamity` (`true`, `false`), which the source only suggests: a kept 1 is also a misfire, for the referee to ' +
    'describe.',
);

export const calamity = option<boolean>(
  'calamity',
  M16,
  [true, false],
  'A 1 on putting a spell back is also a misfire, for the referee to describe.',
);

const SUCCEEDS_FROM = 4;
const HIGH_WISDOM = 13;

export const PutBackTried = defineEvent<Holding & { roll: Roll; slotReturned: boolean }, Maneuver>('PutBackTried', {
  describe: ({ actor, spell, roll, slotReturned }) =>
    `${actor} tries to put ${spell} back ${describeRoll(roll)}, and ${slotReturned ? 'has the slot again' : 'loses it'}.`,
  apply: (combat, { actor, spell, slotReturned }) =>
    addSlots(removeHeldSpell(combat, { actor, spell }), actor, spell, Number(slotReturned)),
});

export const SpellMisfired = defineEvent<{ caster: string; spell: string }, Maneuver>('SpellMisfired', {
  describe: ({ caster, spell }) => `${caster}'s ${spell} misfires, as the referee describes.`,
});

const diceFor = ({ sheet }: ManeuverCombatant): Dice =>
  d6With({ bonus: Number((sheet.wisdom ?? 0) >= HIGH_WISDOM), penalty: 0 });

export const putBackSpell: Action<Maneuver, CommandOf<'putBackSpell'>> = {
  type: 'putBackSpell',
  anytime: true,
  objections: (combat, command) => cannotUseHeldSpell(combat, command, M16),
  rolls: (combat, { actor }) => [{ name: 'putBack', dice: diceFor(oneCombatant(combat, actor)) }],
  choices: (combat) => forEachHeld(combat, 'putBackSpell'),
  execute(decision, command) {
    const { actor } = command;
    const { spell, since } = heldSpell(decision.combat, command);
    const roll = decision.dice.roll('putBack', diceFor(oneCombatant(decision.combat, actor)));
    decision.emit(PutBackTried, M16, { actor, spell: spell.id, roll, slotReturned: roll.value >= SUCCEEDS_FROM }, [
      since,
    ]);
    if (roll.value === 1 && calamity.of(decision.combat))
      decision.emit(SpellMisfired, M16, { caster: actor, spell: spell.id });
  },
};
