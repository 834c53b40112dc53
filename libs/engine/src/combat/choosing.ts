import type { Selector } from './commands.js';
import { listOf, membersOf } from './names.js';
import type { Decision } from './play.js';
import { type Objection, reject } from './refusal.js';
import type { Combatant, RulesetState } from './state.js';

const NO_OBJECTIONS: readonly Objection[] = [];

/**
 * Those whom a field names, each once. Of a group or a side it takes the members that nothing speaks against. One who
 * is named alone, or a group of which nobody will do, gets the command refused.
 */
export function selectCombatants<S extends RulesetState>(
  play: Decision<S>,
  whom: Selector | undefined,
  objections: (one: Combatant<S>) => Objection | readonly Objection[] | undefined,
  path = 'targets',
): Combatant<S>[] {
  const chosen = new Map<string, Combatant<S>>();
  let passedOver: { one: Combatant<S>; against: readonly Objection[] }[] = [];
  for (const id of new Set(listOf(whom))) {
    const alone = play.combat.indexOf.has(id);
    for (const one of membersOf(play.combat, id)) {
      const against = NO_OBJECTIONS.concat(objections(one) ?? NO_OBJECTIONS);
      if (alone) play.enforce(against);
      if (alone || against.length === 0) chosen.set(one.id, one);
      else passedOver.push({ one, against });
    }
  }
  if (chosen.size > 0 || listOf(whom).length === 0) return [...chosen.values()];

  const liftable = passedOver.filter(({ against }) => !against.some(({ firm }) => firm));
  if (liftable.length > 0) passedOver = liftable;
  if (passedOver.length === 0)
    reject(path, `Nobody is in ${listOf(whom).join(', ')}. Name someone who is in the combat.`);
  for (const { against } of passedOver.toSorted((a, b) => Number(a.one.hidden) - Number(b.one.hidden)))
    play.enforce(against);
  return passedOver.map(({ one }) => one);
}
