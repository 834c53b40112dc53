import { castable, spellFor, takesSlot } from '../../actions/spells.js';
import { held } from '../../combatants/hands.js';
import { isUsedUp } from '../../combatants/uses.js';
import type { Candidate } from '../../commands/commands.js';
import type { Weapon } from '../../state/sheet.js';
import { castingOf, spellsWanted } from '../../tactics/spell-tactics.js';
import { hasPlace } from './order.js';
import type { PhasePlan, Plan } from './plan.js';
import { requiredOf } from './rule-texts.js';
import { mayDraw } from './schedule.js';
import { standingOf } from './standings.js';
import type { ClausesCombat, ClausesCombatant } from './state.js';

const blowWith = ({ kind }: Weapon): 'attack' | 'shoot' => (kind === 'melee' ? 'attack' : 'shoot');

/** The blow that a combatant means to make: the declared one, or else that of its first weapon, in hand or carried. */
function preferredBlow(one: ClausesCombatant): 'attack' | 'shoot' {
  const { action } = one.declared ?? {};
  if (action === 'attack' || action === 'shoot') return action;
  const isUsable = (weapon: Weapon): boolean => !isUsedUp(one, weapon);
  const first = held(one).find(isUsable) ?? one.weapons.find(isUsable);
  return first ? blowWith(first) : 'attack';
}

function blows(one: ClausesCombatant, type: 'attack' | 'shoot'): Candidate[] {
  const actor = one.id;
  const { action, weapon } = one.declared ?? {};
  const others = one.weapons.length > 1 ? one.weapons.filter((other) => blowWith(other) === type) : [];
  return [
    ...(action === type && weapon !== undefined ? [{ type, actor, weapon }] : []),
    { type, actor },
    ...others.map(({ id }) => ({ type, actor, weapon: id })),
  ];
}

/** Whether a phase after the open one will give a combatant a step for an action. */
function comesLater(
  plan: Plan,
  combat: ClausesCombat,
  one: ClausesCombatant,
  now: PhasePlan,
  action: 'attack' | 'shoot' | 'cast',
): boolean {
  const standing = standingOf(combat, one);
  if (!standing || now.allow.includes(action)) return false;
  const phases = [...plan.phases.values()];
  return phases.slice(phases.indexOf(now)).some((phase) => phase.allow.includes(action) && hasPlace(standing, phase));
}

function castings(plan: Plan, combat: ClausesCombat, one: ClausesCombatant): Candidate[] {
  if (one.sheet.spells.length === 0) return [];
  const declared = one.declared?.action === 'cast' && !one.declared.impossible ? spellFor(one) : undefined;
  const wanted = declared ? [declared] : spellsWanted(combat, one);
  const usable = plan.document.declare
    ? wanted.filter((spell) => spell === declared || !takesSlot(spell) || !requiredOf(plan.document).includes('cast'))
    : wanted;
  return usable.filter((spell) => castable(one).includes(spell)).map((spell) => castingOf(combat, one, spell));
}

/** Takes up a weapon that a blow cannot draw, for one who holds none that it can use. */
function rearming(plan: Plan, one: ClausesCombatant, phase: PhasePlan): Candidate[] {
  const isUsable = (weapon: Weapon): boolean => !weapon.natural && !isUsedUp(one, weapon);
  const wanted = held(one).some(isUsable) ? undefined : one.weapons.find(isUsable);
  const helps = !mayDraw(plan) || phase.forbid !== undefined;
  return wanted && helps && phase.allow.includes('wield')
    ? [{ type: 'wield', actor: one.id, weapons: [wanted.id] }]
    : [];
}

export function tactics(plan: Plan, combat: ClausesCombat, one: ClausesCombatant): Candidate[] {
  const actor = one.id;
  const phase = plan.phases.get(combat.step.phase);
  if (!phase) {
    const spells = spellsWanted(combat, one).map(({ id }) => ({ type: 'declare', actor, action: 'cast', spell: id }));
    return [...spells, { type: 'declare', actor, action: preferredBlow(one) }];
  }
  const { done } = one.combatantState;
  if (plan.open && done.some((action) => action !== 'move' && action !== 'wield')) return [];
  const intent = one.declared?.action;
  if (intent === 'move' || intent === 'other') return done.includes(intent) ? [] : [{ type: intent, actor }];
  const spells = castings(plan, combat, one);
  if (spells.length > 0 && comesLater(plan, combat, one, phase, 'cast')) return [];
  const preferred = preferredBlow(one);
  const kinds = comesLater(plan, combat, one, phase, preferred)
    ? []
    : ([preferred, preferred === 'attack' ? 'shoot' : 'attack'] as const);
  const candidates = phase.allow.includes('cast') ? spells : [];
  for (const type of kinds) if (phase.allow.includes(type)) candidates.push(...blows(one, type));
  return candidates.concat(rearming(plan, one, phase));
}
