import {
  type Action,
  cannotWield,
  type CommandOf,
  forEachNext,
  grips,
  Moved,
  nextUp,
  type Objection,
  raised,
  rule,
  oneCombatant,
  toWield,
  cannotAct,
  wield as takeInHand,
} from '../combat/index.js';
import { boundToCast } from './intent.js';
import type { Phased } from './marks.js';
import { P5 } from './melee.js';
import { hasActed } from './one-action.js';
import { untimely } from './order.js';
import { onlyReach } from './reach.js';

export const P4 = rule(
  'P4',
  "**Movement.** Each may `move`, `wield` other weapons, or both in one `move`. † Neither is the round's " + 'action.',
);

export const move: Action<Phased, CommandOf<'move'>> = {
  type: 'move',
  objections(combat, command): Objection[] {
    const actor = oneCombatant(combat, command.actor);
    return raised(
      cannotAct(combat, actor) || boundToCast(actor) || untimely(combat, actor, 'move', P4, ['movement']),
      command.wield && cannotWield(actor, toWield(actor, command.wield, 'wield')),
    );
  },
  choices: (combat) => (combat.step.phase === 'movement' ? forEachNext(combat, 'move') : []),
  execute(play, { actor, wield: weapons }) {
    play.emit(Moved, P4, { actor });
    if (weapons) takeInHand(play, P4, actor, toWield(oneCombatant(play.combat, actor), weapons));
    if (play.combat.step.phase === 'movement') play.endTurn(actor);
  },
};

export const wield: Action<Phased, CommandOf<'wield'>> = {
  type: 'wield',
  objections(combat, command): Objection[] {
    const actor = oneCombatant(combat, command.actor);
    return raised(
      cannotAct(combat, actor) ||
        boundToCast(actor) ||
        (combat.step.phase === 'melee' && hasActed(actor)) ||
        onlyReach(combat, actor) ||
        untimely(combat, actor, 'change weapons', P4, ['movement', 'melee']),
      cannotWield(actor, toWield(actor, command.weapons)),
    );
  },
  choices: (combat) =>
    ['movement', 'melee'].includes(combat.step.phase)
      ? nextUp(combat).flatMap((one) =>
          grips(one).map((weapons) => ({ type: 'wield' as const, actor: one.id, weapons })),
        )
      : [],
  execute(play, { actor, weapons }) {
    const { phase } = play.combat.step;
    takeInHand(play, phase === 'melee' ? P5 : P4, actor, toWield(oneCombatant(play.combat, actor), weapons));
    if (phase === 'movement' || phase === 'melee') play.endTurn(actor);
  },
};
