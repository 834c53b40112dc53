import { castable, castSpell, chosenSpell, noSlot, spellAiming, spellFor } from '../../actions/spells.js';
import type { CommandOf } from '../../commands/commands.js';
import { rule } from '../../rules/rule.js';
import { paidAction } from './cost.js';

export const S7 = rule('S7', '**Spells** cost their `tier`.');

export const cast = paidAction<CommandOf<'cast'>>({
  type: 'cast',
  ...spellAiming,
  cost: (actor, { spell }) => ({ segments: spellFor(actor, spell)?.tier ?? 1, rule: S7 }),
  unfit: (actor, { spell }) => noSlot(actor, spellFor(actor, spell)),
  variants: (actor) => castable(actor).map(({ id }) => ({ spell: id })),
  effect: (decision, actor, { spell, targets, saved }) =>
    castSpell(decision, S7, { actor, spell: chosenSpell(actor, spell), targets, saved }),
});
