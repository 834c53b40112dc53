import {
  castable,
  castSpell,
  chosenSpell,
  type CommandOf,
  noSlot,
  rule,
  spellAiming,
  spellFor,
} from '../combat/index.js';
import { deed } from './cost.js';

export const S7 = rule('S7', '**Spells** cost their `tier`.');

export const cast = deed<CommandOf<'cast'>>({
  type: 'cast',
  ...spellAiming,
  cost: (actor, { spell }) => ({ segments: spellFor(actor, spell)?.tier ?? 1, rule: S7 }),
  unfit: (actor, { spell }) => noSlot(actor, spellFor(actor, spell)),
  forms: (actor) => castable(actor).map(({ id }) => ({ spell: id })),
  effect: (play, actor, { spell, targets, saved }) =>
    castSpell(play, S7, { actor, spell: chosenSpell(actor, spell), targets, saved }),
});
