import type { Selector } from '../commands/commands.js';
import { type Objection, reject } from '../rules/refusal.js';
import type { Combatant, RulesetState } from '../state/combat-state.js';
import { listOf, membersOf } from '../state/lookup.js';
import type { Decision } from '../state/ruleset.js';

const NO_OBJECTIONS: readonly Objection[] = [];

/**
 * The combatants that a selector names, each once. Members of a group or a side are left out if there is an objection
 * to them. The command is refused if there is one to a combatant named alone, or to every member.
 */
export function selectCombatants<S extends RulesetState>(
  decision: Decision<S>,
  selector: Selector | undefined,
  objections: (one: Combatant<S>) => Objection | readonly Objection[] | undefined,
  path = 'targets',
): Combatant<S>[] {
  const chosen = new Map<string, Combatant<S>>();
  let passedOver: { one: Combatant<S>; against: readonly Objection[] }[] = [];
  for (const id of new Set(listOf(selector))) {
    const alone = decision.combat.indexOf.has(id);
    for (const one of membersOf(decision.combat, id)) {
      const against = NO_OBJECTIONS.concat(objections(one) ?? NO_OBJECTIONS);
      if (alone) decision.enforce(against);
      if (alone || against.length === 0) chosen.set(one.id, one);
      else passedOver.push({ one, against });
    }
  }
  if (chosen.size > 0 || listOf(selector).length === 0) return [...chosen.values()];

  const liftable = passedOver.filter(({ against }) => !against.some(({ firm }) => firm));
  if (liftable.length > 0) passedOver = liftable;
  if (passedOver.length === 0)
    reject(path, `Nobody is in ${listOf(selector).join(', ')}. Name someone who is in the combat.`);
  for (const { against } of passedOver.toSorted((a, b) => Number(a.one.hidden) - Number(b.one.hidden)))
    decision.enforce(against);
  return passedOver.map(({ one }) => one);
}
