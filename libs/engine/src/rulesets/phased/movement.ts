import { compact } from 'es-toolkit';
import { Moved } from '../../actions/move-and-other.js';
import { cannotWield, grips, toWield, wield as takeInHand } from '../../combatants/hands.js';
import type { CommandOf } from '../../commands/commands.js';
import type { Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import { cannotAct, forEachNext, nextUp } from '../../turns/whose-turn.js';
import { boundToCast } from './declaring.js';
import { P5 } from './melee.js';
import { hasActed } from './one-action.js';
import { onlyReach } from './reach.js';
import type { Phased } from './state.js';
import { notInTime } from './step-order.js';

export const P4 = rule(
  'P4',
  "**Movement.** Each may `move`, `wield` other weapons, or both in one `move`. † Neither is the round's action.",
);

export const move: Action<Phased, CommandOf<'move'>> = {
  type: 'move',
  objections(combat, command): Objection[] {
    const actor = oneCombatant(combat, command.actor);
    return compact([
      cannotAct(combat, actor) || boundToCast(actor) || notInTime(combat, actor, 'move', P4, ['movement']),
      command.wield && cannotWield(actor, toWield(actor, command.wield, 'wield')),
    ]);
  },
  choices: (combat) => (combat.step.phase === 'movement' ? forEachNext(combat, 'move') : []),
  execute(decision, { actor, wield: weapons }) {
    decision.emit(Moved, P4, { actor });
    if (weapons) takeInHand(decision, P4, actor, toWield(oneCombatant(decision.combat, actor), weapons));
    if (decision.combat.step.phase === 'movement') decision.endTurn(actor);
  },
};

export const wield: Action<Phased, CommandOf<'wield'>> = {
  type: 'wield',
  objections(combat, command): Objection[] {
    const actor = oneCombatant(combat, command.actor);
    return compact([
      cannotAct(combat, actor) ||
        boundToCast(actor) ||
        (combat.step.phase === 'melee' && hasActed(actor)) ||
        onlyReach(combat, actor) ||
        notInTime(combat, actor, 'change weapons', P4, ['movement', 'melee']),
      cannotWield(actor, toWield(actor, command.weapons)),
    ]);
  },
  choices: (combat) =>
    ['movement', 'melee'].includes(combat.step.phase)
      ? nextUp(combat).flatMap((one) =>
          grips(one).map((weapons) => ({ type: 'wield' as const, actor: one.id, weapons })),
        )
      : [],
  execute(decision, { actor, weapons }) {
    const { phase } = decision.combat.step;
    takeInHand(decision, phase === 'melee' ? P5 : P4, actor, toWield(oneCombatant(decision.combat, actor), weapons));
    if (phase === 'movement' || phase === 'melee') decision.endTurn(actor);
  },
};
