import { Moved, OtherActionTaken } from '../../actions/move-and-other.js';
import { cannotWield, grips, toWield, wield as takeInHand } from '../../combatants/hands.js';
import type { CommandOf } from '../../commands/commands.js';
import { objection } from '../../rules/refusal.js';
import { paidAction, S5 } from './cost.js';

export const move = paidAction<CommandOf<'move'>>({
  type: 'move',
  unfit(actor, { wield: named }) {
    if (!named) return undefined;
    const unfit = cannotWield(actor, toWield(actor, named, 'wield'));
    const both = objection(S5, `${actor.name} cannot move and wield in one action`, 'Send move and wield one by one.');
    return unfit?.firm ? unfit : both;
  },
  effect(decision, actor, { wield: named }) {
    decision.emit(Moved, S5, { actor: actor.id });
    if (named) takeInHand(decision, S5, actor.id, toWield(actor, named));
  },
});

export const wield = paidAction<CommandOf<'wield'>>({
  type: 'wield',
  unfit: (actor, { weapons }) => cannotWield(actor, toWield(actor, weapons)),
  variants: (actor) => grips(actor).map((weapons) => ({ weapons })),
  effect: (decision, actor, { weapons }) => takeInHand(decision, S5, actor.id, toWield(actor, weapons)),
});

export const other = paidAction<CommandOf<'other'>>({
  type: 'other',
  cost: (_, { segments = 1 }) => ({ segments, rule: S5 }),
  effect: (decision, actor) => decision.emit(OtherActionTaken, S5, { actor: actor.id }),
});
