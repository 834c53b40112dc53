import { type Decision, type Rule, strike, type StrikeCommand, type Weapon, combatantById } from '../combat/index.js';
import { DAMAGE, toDamage, toHit } from './arms.js';
import { interruptByBlow } from './interruption.js';
import type { Figure, Phased } from './marks.js';

/** An attack or a shot, with this ruleset's modifiers and what it does to a caster. */
export function landBlow(
  play: Decision<Phased>,
  command: StrikeCommand,
  source: Rule,
  weapon: Weapon,
  target: Figure,
): void {
  const actor = combatantById(play.combat, command.actor);
  const blow = {
    rule: source,
    actor,
    target,
    weapon,
    damage: DAMAGE,
    toHit: toHit(actor, weapon),
    toDamage: toDamage(weapon),
  };
  interruptByBlow(play, actor, target, strike(play, command, blow));
}
