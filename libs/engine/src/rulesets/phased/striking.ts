import { strike, type StrikeCommand } from '../../actions/attacks.js';
import type { Rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import type { Decision } from '../../state/ruleset.js';
import type { Weapon } from '../../state/sheet.js';
import { interruptByBlow } from './interruption.js';
import type { Phased, PhasedCombatant } from './state.js';
import { DAMAGE, toDamage, toHit } from './weapons.js';

/** Makes an attack or a shot with this ruleset's modifiers, and interrupts the target if it is casting. */
export function strikeAndInterrupt(
  decision: Decision<Phased>,
  command: StrikeCommand,
  source: Rule,
  weapon: Weapon,
  target: PhasedCombatant,
): void {
  const actor = combatantById(decision.combat, command.actor);
  const blow = {
    rule: source,
    actor,
    target,
    weapon,
    damage: DAMAGE,
    toHit: toHit(decision.combat, actor, weapon),
    toDamage: toDamage(decision.combat, weapon),
  };
  interruptByBlow(decision, actor, target, strike(decision, command, blow));
}
