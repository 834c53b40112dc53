import { actionFor } from './decide.js';
import type { Dice } from './notation.js';
import { diceOf } from './referee.js';
import type { Action, AnyCommand, Candidate } from './ruleset.js';
import { badSpellTarget, castable } from './spells.js';
import { isUp } from './standing.js';
import { type Combat, type Combatant, type Spell, combatantById } from './state.js';

/** A declared target if one is still up; otherwise the sides pair off, so that a group spreads its blows. */
function pickEnemy(combat: Combat, actor: Combatant, action: Action, move: AnyCommand): Combatant | undefined {
  const legal = (one: Combatant): boolean => one.side !== actor.side && !action.targetObjection?.(combat, move, one);
  const declared = actor.declared?.targets
    ?.map((id) => combatantById(combat, id))
    .filter((one) => isUp(one) && legal(one));
  const standing = declared?.length ? declared : combat.combatants.filter((one) => isUp(one) && legal(one));
  const enemies = standing.length > 0 ? standing : combat.combatants.filter(legal);
  return enemies[actor.index % enemies.length];
}

/** The first thing that its ruleset's tactics want and the rules allow, aimed; or else a pass. */
export function chooseMove(combat: Combat, actor: Combatant): AnyCommand {
  for (const move of combat.ruleset.tactics(combat, actor)) {
    const action = actionFor(combat, move);
    if (action.objections?.(combat, move).length) continue;
    const aims = action.aims?.(combat, move);
    if (aims === undefined || aims === 'any' || move.target !== undefined || move.targets !== undefined) return move;
    const enemy = pickEnemy(combat, actor, action, move);
    if (enemy) return Object.assign({}, move, aims === 'one' ? { target: enemy.id } : { targets: enemy.id });
  }
  return { type: 'pass', actor: actor.id };
}

export function meanOf(dice: string | Dice): number {
  const { count, sides, plus } = typeof dice === 'string' ? diceOf(dice) : dice;
  return (count * (sides + 1)) / 2 + plus;
}

/** The ally, or the caster, with the smallest share of its hit points. */
function worstHurt(combat: Combat, caster: Combatant): Combatant {
  const share = ({ hp, sheet }: Combatant): number => hp / sheet.maxHp;
  return combat.combatants.reduce(
    (worst, one) => (one.side === caster.side && !one.left && share(one) < share(worst) ? one : worst),
    caster,
  );
}

/** The spells that it would like to cast: healing if an ally is at half its hit points or less, then damage, strongest first. */
export function spellsWanted(combat: Combat, caster: Combatant): Spell[] {
  if (caster.sheet.spells.length === 0) return [];
  const strongest = (effect: 'damage' | 'heal'): Spell[] =>
    castable(caster)
      .filter((spell) => spell[effect] !== undefined)
      .sort((a, b) => meanOf(b[effect] ?? '0') - meanOf(a[effect] ?? '0'));
  const { hp, sheet } = worstHurt(combat, caster);
  return [...(hp <= sheet.maxHp / 2 ? strongest('heal') : []), ...strongest('damage')];
}

/** The casting of a spell: at its declared targets, or for healing at the worst hurt; else the aim is left open. */
export function castingOf(
  combat: Combat,
  caster: Combatant,
  spell: Spell,
  type: 'cast' | 'releaseSpell' = 'cast',
): Candidate {
  const move = { type, actor: caster.id, spell: spell.id };
  const declared = caster.declared?.action === 'cast' && type === 'cast' ? caster.declared.targets : undefined;
  const targets = declared?.filter((id) => {
    const target = combatantById(combat, id);
    return !badSpellTarget(combat, spell, target) && (spell.damage === undefined || isUp(target));
  });
  if (targets?.length) return { ...move, targets };
  return spell.heal !== undefined && spell.damage === undefined
    ? { ...move, targets: worstHurt(combat, caster).id }
    : move;
}
