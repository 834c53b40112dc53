import * as z from 'zod';
import { badAreaTarget, dealAreaDamage } from '../../actions/spells.js';
import { roundsRoll } from '../../combatants/conditions.js';
import { saveRoll } from '../../combatants/saves.js';
import { selectCombatants } from '../../combatants/selection.js';
import type { CommandOf } from '../../commands/commands.js';
import { type Dice, die } from '../../dice/notation.js';
import { openNumber, subject, visibleIds } from '../../events/common-fields.js';
import { open, ownSide } from '../../events/fields.js';
import { firmObjection, objection, refuse } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { defineEvent } from '../../state/define-event.js';
import { idsOf, oneCombatant } from '../../state/lookup.js';
import { updateCombatantState } from '../../state/updates.js';
import { paidAction } from './cost.js';
import type { SegmentsCombat, SegmentsCombatant } from './state.js';

export const S9 = rule(
  'S9',
  '**Breath** costs one segment per die (`count`), and the dice come out of a pool † that does not refill ' +
    'during the combat. † It needs no attack roll; `saved` is as in C7.',
);

export const BreathLoosed = defineEvent('BreathLoosed', {
  about: 'A combatant uses its breath weapon.',
  fields: {
    actor: subject,
    targets: visibleIds,
    count: openNumber,
    pool: ownSide('actor', open(z.number().describe('The dice left afterwards.'))),
  },
  describe: ({ actor, targets, count, pool }, context) =>
    `${context.name(actor)} breathes on ${context.names(targets) || 'nobody in sight'}, with ${count} of its dice${pool === undefined ? '' : `, and has ${pool} left`}.`,
  apply: (combat: SegmentsCombat, { actor, pool }) => updateCombatantState(combat, actor, { breath: pool }),
});

const breathDice = ({ sheet }: SegmentsCombatant, count: number): Dice => die(sheet.breath?.die ?? 1, count);

/** The most dice that a combatant can breathe now. */
export const mostBreathDice = ({ combatantState }: SegmentsCombatant): number =>
  Math.min(combatantState.breath, combatantState.segments);

export const breathe = paidAction<CommandOf<'breathe'>>({
  type: 'breathe',
  cost: (_, { count }) => ({ segments: count, rule: S9 }),
  unfit({ name, sheet, combatantState }, { count }) {
    if (!sheet.breath)
      return firmObjection(S9, `${name} has no breath weapon`, 'Only one who enters with "breath" has one.');
    if (count <= combatantState.breath) return undefined;
    const instead =
      combatantState.breath > 0 ? `Give a count of at most ${combatantState.breath}.` : 'The pool does not refill.';
    return objection(S9, `${name}'s breath pool is down to ${combatantState.breath}`, instead);
  },
  variants: (actor) => Array.from({ length: mostBreathDice(actor) }, (_, at) => ({ count: at + 1 })),
  aims: () => 'some',
  targetObjection: (combat, _, target) => badAreaTarget(combat, target, S9),
  rolls(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    return [
      { name: 'damage', dice: breathDice(actor, command.count) },
      saveRoll(actor.sheet.breath),
      roundsRoll(undefined),
    ];
  },
  effect(decision, actor, { count, targets: named, saved }) {
    const targets = selectCombatants(decision, named, (target) => badAreaTarget(decision.combat, target, S9));
    if (targets.length === 0)
      refuse(firmObjection(S9, 'The breath has no target', 'Name who is caught in it in "targets".'));
    const pool = Math.max(0, actor.combatantState.breath - count);
    decision.emit(BreathLoosed, S9, { actor: actor.id, targets: idsOf(targets), count, pool }, [
      decision.combat.initiative?.seq,
    ]);
    const { save, saveModifier } = actor.sheet.breath ?? {};
    dealAreaDamage(decision, S9, {
      actor,
      with: 'breath',
      dice: breathDice(actor, count),
      targets,
      saved,
      save,
      saveModifier,
    });
  },
});
