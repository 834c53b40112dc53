import { isMidRoutine, routineOf } from '../../combatants/routines.js';
import { option } from '../../rules/option.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import { isUpInStep } from '../../state/combatant-status.js';
import { normalizeId } from '../../text/names.js';
import type { PhasedCombat, PhasedCombatant } from './state.js';

export const P9 = rule(
  'P9',
  '**One action a round**: never two shots or two attacks († C13 aside), † and only one attack, shot, spell or `other` in ' +
    'all. Option `secondShot` (`false`, `true`), which the source weighs and drops: one who shot in ready fire ' +
    'may shoot again in auxiliary fire.',
);

export const P14 = rule(
  'P14',
  "**Fighters** alone get more attacks: † up to `level` melee attacks in one step, as long as every target's " +
    '`level` is at most option `lowHitDice` (`{lowHitDice}`). They stay in `next` while they have attacks left and such an ' +
    'enemy can be targeted.',
);

export const secondShot = option<boolean>(
  'secondShot',
  P9,
  [false, true],
  'One who shot in ready fire may shoot again in auxiliary fire.',
);

export const lowHitDice = option<number>(
  'lowHitDice',
  P14,
  [1],
  'The highest level of foe at whom a fighter strikes once for each of its own levels.',
);

export const hasActed = ({ name, combatantState }: PhasedCombatant): Objection | false =>
  combatantState.acted && objection(P9, `${name} has had its action this round`, 'It acts again next round.');

export const hasSecondShot = (combat: PhasedCombat, { combatantState: { shots } }: PhasedCombatant): boolean =>
  secondShot.of(combat) && shots.length === 1 && shots[0] === 'readyFire';

function attacksOf(combat: PhasedCombat, one: PhasedCombatant): number {
  const { level, class: name = '' } = one.sheet;
  return level >= 2 && normalizeId(name) === 'fighter' && routineOf(combat, one, 'melee').length === 0
    ? Math.floor(level)
    : 1;
}

const hasLowHitDice = (combat: PhasedCombat, level: number): boolean => level <= lowHitDice.of(combat);

/** Whether a fighter who has attacked may go on. */
export function hasFurtherAttack(combat: PhasedCombat, actor: PhasedCombatant): boolean {
  const { attackedLevels } = actor.combatantState;
  return (
    attackedLevels.length > 0 &&
    attackedLevels.length < attacksOf(combat, actor) &&
    attackedLevels.every((level) => hasLowHitDice(combat, level)) &&
    combat.combatants.some(
      (one) => one.side !== actor.side && isUpInStep(combat, one) && hasLowHitDice(combat, one.sheet.level),
    )
  );
}

/** Objects if a combatant has no melee attack left this round. */
export function noBlowLeft(combat: PhasedCombat, actor: PhasedCombatant): Objection | false {
  if (isMidRoutine(actor)) return false;
  if (actor.combatantState.attackedLevels.length === 0 || attacksOf(combat, actor) === 1) return hasActed(actor);
  if (hasFurtherAttack(combat, actor) && combat.step.next.includes(actor.id)) return false;
  const limit = `A fighter makes up to ${attacksOf(combat, actor)} in one step, all at foes of level ${lowHitDice.of(combat)} or less.`;
  return objection(P14, `${actor.name} has no attack left this round`, limit);
}

export function tooBig(combat: PhasedCombat, actor: PhasedCombatant, target: PhasedCombatant): Objection | undefined {
  if (
    actor.combatantState.attackedLevels.length === 0 ||
    attacksOf(combat, actor) === 1 ||
    hasLowHitDice(combat, target.sheet.level)
  )
    return undefined;
  return objection(
    P14,
    `${target.name} is too strong for ${actor.name}'s further attacks`,
    `They go to foes of level ${lowHitDice.of(combat)} or less.`,
  );
}
