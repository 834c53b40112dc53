import { held } from '../../combatants/hands.js';
import { routineOf } from '../../combatants/routines.js';
import { listedIdOf } from '../../combatants/weapon-names.js';
import type { Modifier } from '../../dice/modifiers.js';
import { die } from '../../dice/notation.js';
import { numberOption, option } from '../../rules/option.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import type { Weapon } from '../../state/sheet.js';
import { normalizeId } from '../../text/names.js';
import { inWords } from '../../text/wording.js';
import type { PhasedCombat, PhasedCombatant } from './state.js';

export const P12 = rule(
  'P12',
  '**Damage** is a d6 for every weapon, +{twoHandedBonus} with a two-handed † melee weapon.',
);

export const P13 = rule(
  'P13',
  '**Two weapons.** Holding two melee weapons gives +{twoWeaponBonus} to hit with either, and no extra attack.',
);

export const P15 = rule(
  'P15',
  '**Crossbows are for everybody.** † So are rocks. † Of the other listed weapons a `magic-user` may attack or ' +
    'shoot only with dagger, dart and staff, a `cleric` only with club, mace, flail, warhammer, staff and sling, ' +
    'and a `thief` only with dagger, dart, shortsword and sling, after the base game. Option `classWeapons` (`true`, `false`).',
);

export const classWeapons = option<boolean>(
  'classWeapons',
  P15,
  [true, false],
  'Magic-users, clerics and thieves keep to the weapons of their class.',
);

export const DAMAGE = die(6);

export const twoHandedBonus = numberOption(
  'twoHandedBonus',
  P12,
  1,
  [0, 100],
  'The extra damage of a two-handed melee weapon.',
);

export const twoWeaponBonus = numberOption(
  'twoWeaponBonus',
  P13,
  1,
  [0, 100],
  'The bonus to hit for holding two melee weapons.',
);

export const toDamage = (combat: PhasedCombat, { kind, twoHanded }: Weapon): Modifier[] =>
  kind === 'melee' && twoHanded ? [{ rule: P12.id, code: 'twoHanded', value: twoHandedBonus.of(combat) }] : [];

export function toHit(combat: PhasedCombat, actor: PhasedCombatant, weapon: Weapon): Modifier[] {
  const paired =
    actor.wielding.length === 2 &&
    weapon.kind === 'melee' &&
    !weapon.improvised &&
    routineOf(combat, actor, 'melee').length === 0 &&
    actor.wielding.includes(weapon.id) &&
    held(actor).every(({ kind }) => kind === 'melee');
  return paired ? [{ rule: P13.id, code: 'twoWeapons', value: twoWeaponBonus.of(combat) }] : [];
}

/** "Magic User" and "magic-user" are one class. */
const classKey = (name: string): string => normalizeId(name).replace(/[^a-z]/g, '');

/** Tactics ask about every weapon in every step, so each sheet's class is looked up once. */
const allowedBySheet = new WeakMap<PhasedCombatant['sheet'], readonly string[] | undefined>();

function weaponsOfClass({ ruleset }: PhasedCombat, sheet: PhasedCombatant['sheet']): readonly string[] | undefined {
  if (!allowedBySheet.has(sheet)) {
    const key = classKey(sheet.class ?? '');
    const rows = Object.entries(ruleset.document.tables.classWeapons ?? {});
    allowedBySheet.set(sheet, rows.find(([one]) => classKey(one) === key)?.[1]);
  }
  return allowedBySheet.get(sheet);
}

export function barredToClass(
  combat: PhasedCombat,
  { name, sheet }: PhasedCombatant,
  weapon: Weapon,
): Objection | undefined {
  if (sheet.class === undefined || !classWeapons.of(combat)) return undefined;
  const listed = listedIdOf(combat.ruleset.document, weapon);
  const allowed = weaponsOfClass(combat, sheet);
  if (!listed || !allowed || allowed.includes(listed)) return undefined;
  return objection(
    P15,
    `${name} is a ${sheet.class}, and may not use the ${weapon.id}`,
    `It may use ${inWords(allowed, 'or')}.`,
  );
}
