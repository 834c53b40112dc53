import { hasLeft } from '../../combatants/leaving.js';
import { selectCombatants } from '../../combatants/selection.js';
import type { CommandOf } from '../../commands/commands.js';
import type { Modifier } from '../../dice/modifiers.js';
import { openNumber, subject, visibleIds } from '../../events/common-fields.js';
import { firmObjection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import { asJudgedInStep } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import { idsOf, oneCombatant } from '../../state/lookup.js';
import { updateCombatantState } from '../../state/updates.js';
import { paidAction } from './cost.js';
import type { Cry, SegmentsCombat, SegmentsCombatant } from './state.js';

export const S12 = rule(
  'S12',
  '**Battle cry**, for one who has it: the enemies in range (`targets`, default all) suffer † its `battleCry` ' +
    'value as a penalty to hit for the rest of the round. † Only the largest cry on a target counts.',
);

export const BattleCryRaised = defineEvent('BattleCryRaised', {
  about: 'A battle cry lowers the attacks of enemies for the rest of the round.',
  fields: { actor: subject, targets: visibleIds, penalty: openNumber },
  describe: ({ actor, targets, penalty }, context) =>
    `${context.name(actor)} raises a battle cry: -${penalty} to hit for ${context.names(targets) || 'nobody'}, for the rest of the round.`,
  apply: (combat: SegmentsCombat, { targets, penalty }, seq) =>
    targets.reduce(
      (now, id) =>
        updateCombatantState(now, id, { cries: [...combatantById(now, id).combatantState.cries, { penalty, seq }] }),
      combat,
    ),
});

function badCryTarget(actor: SegmentsCombatant, target: SegmentsCombatant): Objection | undefined {
  if (target.side !== actor.side) return hasLeft(target);
  return firmObjection(
    S12,
    `${target.name} is not an enemy of ${actor.name}`,
    'Name enemies, or leave out "targets" for all.',
  );
}

export const battleCry = paidAction<CommandOf<'battleCry'>>({
  type: 'battleCry',
  unfit: ({ name, sheet }) =>
    sheet.battleCry === undefined
      ? firmObjection(S12, `${name} has no battle cry`, 'Only one who enters with "battleCry" has one.')
      : undefined,
  aims: () => 'any',
  targetObjection: (combat, { actor }, target) => badCryTarget(oneCombatant(combat, actor), target),
  effect(decision, actor, { targets: named }) {
    const against = (target: SegmentsCombatant): Objection | undefined => badCryTarget(actor, target);
    const targets = named
      ? selectCombatants(decision, named, against)
      : decision.combat.combatants.filter((one) => !against(one));
    decision.emit(BattleCryRaised, S12, {
      actor: actor.id,
      targets: idsOf(targets),
      penalty: actor.sheet.battleCry ?? 0,
    });
  },
});

export const largestCry = ({ combatantState }: SegmentsCombatant): Cry | undefined =>
  combatantState.cries.reduce<Cry | undefined>(
    (most, cry) => (most && most.penalty >= cry.penalty ? most : cry),
    undefined,
  );

export function battleCryPenalty(combat: SegmentsCombat, actor: SegmentsCombatant): Modifier {
  const cry = largestCry(asJudgedInStep(combat, actor));
  return { rule: S12.id, code: 'battleCry', value: cry ? -cry.penalty : 0, causes: cry ? [cry.seq] : [] };
}
