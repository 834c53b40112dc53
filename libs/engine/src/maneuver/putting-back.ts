import {
  type Action,
  addSlots,
  type CommandOf,
  type Dice,
  defineEvent,
  option,
  type Roll,
  rule,
  oneCombatant,
  describeRoll,
} from '../combat/index.js';
import { cannotLetGo, emptyHand, forEachHeld, heldSpell, type Holding } from './in-hand.js';
import { d6With } from './initiative.js';
import type { Figure, Maneuver } from './marks.js';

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
    addSlots(emptyHand(combat, { actor, spell }), actor, spell, Number(slotReturned)),
});

export const SpellMisfired = defineEvent<{ caster: string; spell: string }, Maneuver>('SpellMisfired', {
  describe: ({ caster, spell }) => `${caster}'s ${spell} misfires, as the referee describes.`,
});

const diceFor = ({ sheet }: Figure): Dice => d6With({ bonus: Number((sheet.wisdom ?? 0) >= HIGH_WISDOM), penalty: 0 });

export const putBackSpell: Action<Maneuver, CommandOf<'putBackSpell'>> = {
  type: 'putBackSpell',
  anytime: true,
  objections: (combat, command) => cannotLetGo(combat, command, M16),
  rolls: (combat, { actor }) => [{ name: 'putBack', dice: diceFor(oneCombatant(combat, actor)) }],
  choices: (combat) => forEachHeld(combat, 'putBackSpell'),
  execute(play, command) {
    const { actor } = command;
    const { spell, since } = heldSpell(play.combat, command);
    const roll = play.dice.roll('putBack', diceFor(oneCombatant(play.combat, actor)));
    play.emit(PutBackTried, M16, { actor, spell: spell.id, roll, slotReturned: roll.value >= SUCCEEDS_FROM }, [since]);
    if (roll.value === 1 && calamity.of(play.combat)) play.emit(SpellMisfired, M16, { caster: actor, spell: spell.id });
  },
};
