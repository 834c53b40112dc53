import { held } from '../../combatants/hands.js';
import { LISTED_WEAPONS } from '../../combatants/listed-weapons.js';
import { die } from '../../dice/notation.js';
import type { Modifier } from '../../dice/rolls.js';
import { option } from '../../rules/option.js';
import { type Objection, objection } from '../../rules/refusal.js';
import { rule } from '../../rules/rule.js';
import type { Weapon } from '../../state/combat-state.js';
import { normalizeId } from '../../text/names.js';
import { inWords } from '../../text/wording.js';
import type { PhasedCombat, PhasedCombatant } from './state.js';

export const P12 = rule('P12', '**Damage** is a d6 for every weapon, +1 with a two-handed † melee weapon.');

export const P13 = rule(
  'P13',
  '**Two weapons.** Holding two melee weapons gives +1 to hit with either, and no extra attack.',
);

export const P15 = rule(
  'P15',
  '**Crossbows are for everybody.** † So are rocks. † Of the other listed weapons a `magic-user` may attack or ' +
    'shoot only with dagger and staff, a `cleric` only with club, mace, staff and sling, and a `thief` only with ' +
    'dagger, shortsword and sling, after the base game. Option `classWeapons` (`true`, `false`).',
);

export const classWeapons = option<boolean>(
  'classWeapons',
  P15,
  [true, false],
  'Magic-users, clerics and thieves keep to the weapons of their class.',
);

export const DAMAGE = die(6);

export const toDamage = ({ kind, twoHanded }: Weapon): Modifier[] =>
  kind === 'melee' && twoHanded ? [{ rule: P12.id, why: 'two-handed', value: 1 }] : [];

export function toHit(actor: PhasedCombatant, weapon: Weapon): Modifier[] {
  const paired =
    actor.wielding.length === 2 &&
    actor.wielding.includes(weapon.id) &&
    held(actor).every(({ kind }) => kind === 'melee');
  return paired ? [{ rule: P13.id, why: 'two weapons', value: 1 }] : [];
}

const FOR_EVERYBODY = ['crossbow', 'rock'];

const BY_CLASS = new Map([
  ['magicuser', ['dagger', 'staff', ...FOR_EVERYBODY]],
  ['cleric', ['club', 'mace', 'staff', 'sling', ...FOR_EVERYBODY]],
  ['thief', ['dagger', 'shortsword', 'sling', ...FOR_EVERYBODY]],
]);

export function barredToClass(
  combat: PhasedCombat,
  { id, sheet }: PhasedCombatant,
  weapon: Weapon,
): Objection | undefined {
  if (sheet.class === undefined || !classWeapons.of(combat) || !LISTED_WEAPONS.has(weapon.id)) return undefined;
  const allowed = BY_CLASS.get(normalizeId(sheet.class).replace(/[^a-z]/g, ''));
  if (!allowed || allowed.includes(weapon.id)) return undefined;
  return objection(
    P15,
    `${id} is a ${sheet.class}, and may not use the ${weapon.id}`,
    `It may use ${inWords(allowed, 'or')}.`,
  );
}
