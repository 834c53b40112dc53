import {
  cannotWield,
  type CommandOf,
  grips,
  Moved,
  objection,
  OtherActionTaken,
  toWield,
  wield as takeInHand,
} from '../combat/index.js';
import { deed, S5 } from './cost.js';

export const move = deed<CommandOf<'move'>>({
  type: 'move',
  unfit(actor, { wield: named }) {
    if (!named) return undefined;
    const unfit = cannotWield(actor, toWield(actor, named, 'wield'));
    const both = objection(S5, `${actor.id} cannot move and wield in one action`, 'Send move and wield one by one.');
    return unfit?.firm ? unfit : both;
  },
  effect(play, actor, { wield: named }) {
    play.emit(Moved, S5, { actor: actor.id });
    if (named) takeInHand(play, S5, actor.id, toWield(actor, named));
  },
});

export const wield = deed<CommandOf<'wield'>>({
  type: 'wield',
  unfit: (actor, { weapons }) => cannotWield(actor, toWield(actor, weapons)),
  forms: (actor) => grips(actor).map((weapons) => ({ weapons })),
  effect: (play, actor, { weapons }) => takeInHand(play, S5, actor.id, toWield(actor, weapons)),
});

export const other = deed<CommandOf<'other'>>({
  type: 'other',
  cost: (_, { segments = 1 }) => ({ segments, rule: S5 }),
  effect: (play, actor) => play.emit(OtherActionTaken, S5, { actor: actor.id }),
});
