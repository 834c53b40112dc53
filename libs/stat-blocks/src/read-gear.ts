import {
  catchRefusal,
  EDITION,
  LIMITS,
  type SpellSpec,
  STANDARD_WEAPONS,
  type Weapon,
  weaponOf,
  type WeaponSpec,
} from '#engine';
import { is, Optional, Problem, spell, weapon } from '#input';

export class GearInput {
  @Optional(
    is.listOf(weapon, { most: LIMITS.carried }),
    'Each as a fight takes it, such as "longbow" or "sword +1 1d8".',
  )
  weapons?: (string | WeaponSpec)[];
  @Optional(is.listOf(spell, { most: LIMITS.carried }), 'Each as a fight takes it, such as "cure light wounds 1d6+1".')
  spells?: SpellSpec[];
}

export interface Gear {
  readonly weapons: Weapon[];
  readonly spells: SpellSpec[];
}

/** The weapons and spells as a fight under a shipped ruleset would have them. */
export function resolveGear({ weapons = [], spells = [] }: GearInput): Gear {
  const gear = catchRefusal(() => ({
    weapons: weapons.map((given, at) =>
      weaponOf({ edition: EDITION, weapons: STANDARD_WEAPONS }, given, `weapons.${at}`),
    ),
    spells,
  }));
  if ('refusal' in gear) throw new Problem(400, gear.refusal.detail);
  return gear;
}
