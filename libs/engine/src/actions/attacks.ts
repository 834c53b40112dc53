import { arsenal, C6, firstAtHand, weaponNamed, WeaponThrown } from '../combatants/hands.js';
import { applyDamage, C5 } from '../combatants/hit-points.js';
import { hasLeft } from '../combatants/leaving.js';
import type { CommandOf } from '../commands/commands.js';
import { NO_DAMAGE } from '../commands/fight.js';
import { causesOf, type Modifier, nonZero, totalOf } from '../dice/modifiers.js';
import { type Dice, diceOf, die } from '../dice/notation.js';
import { tellsWeaponsFromPhrases } from '../documents/editions.js';
import { codeOfPhrase } from '../format-1/stored-phrases.js';
import { C4, naturals } from '../rules/attack-rule.js';
import { firmObjection, objection, type Objection } from '../rules/refusal.js';
import type { Rule } from '../rules/rule.js';
import type { Combatant } from '../state/combat-state.js';
import { isUpInStep } from '../state/combatant-status.js';
import type { Combat, Decision, ExpectedRoll } from '../state/ruleset.js';
import type { Weapon } from '../state/sheet.js';
import { nextUp } from '../turns/whose-turn.js';
import { type Attack, MeleeAttackMade, ShotFired } from './attack-events.js';

export type StrikeCommand = CommandOf<'attack' | 'shoot'>;

const D20 = die(20);

export const kindFor = (type: StrikeCommand['type']): Weapon['kind'] => (type === 'attack' ? 'melee' : 'missile');

/** The weapon that a command names, else the first of the right kind at hand, else the first such that is carried. */
export function weaponFor(
  actor: Combatant,
  { type, weapon }: Pick<StrikeCommand, 'type' | 'weapon'>,
): Weapon | undefined {
  if (weapon !== undefined) return weaponNamed(actor, weapon);
  const kind = kindFor(type);
  return firstAtHand(actor, kind) ?? actor.weapons.find((carried) => carried.kind === kind);
}

/** Objects to a melee weapon in a shot, or a missile weapon in an attack. */
export function wrongWeapon(
  actor: Combatant,
  type: StrikeCommand['type'],
  weapon: Weapon | undefined,
): Objection | undefined {
  if (!weapon) return firmObjection(C6, `${actor.name} has no missile weapon`, 'It can attack in melee.');
  if (weapon.kind === kindFor(type)) return undefined;
  return objection(
    C6,
    `${weapon.id} is a ${weapon.kind} weapon`,
    `Use it with ${type === 'attack' ? 'shoot' : 'attack'}.`,
  );
}

export function badTarget(combat: Combat, { actor }: { actor: string }, target: Combatant): Objection | undefined {
  if (target.id === actor) return firmObjection(C4, `${target.name} cannot attack itself`, 'Name someone else.');
  if (isUpInStep(combat, target)) return undefined;
  return (
    hasLeft(target) ?? firmObjection(C4, `${target.name} is down and cannot be attacked`, 'Name a target who is up.')
  );
}

/** A weapon's own damage dice, or else the ruleset's `usual` ones. */
export function damageDice(weapon: Weapon | undefined, usual: Dice): Dice {
  if (weapon?.damage === undefined) return usual;
  return diceOf(weapon.damage === NO_DAMAGE ? '0' : weapon.damage);
}

export const UNUSED_KEEP_SPELL: ExpectedRoll = { name: 'keepSpell', dice: die(6), unused: true, byId: true };

export const strikeRolls = (damage: Dice, keepSpell = UNUSED_KEEP_SPELL): ExpectedRoll[] => [
  { name: 'attack', dice: D20 },
  { name: 'damage', dice: damage },
  keepSpell,
];

/** The attacks or shots to offer, without targets: one for each actor in `next` and each weapon that `fits`. */
export function strikeChoices<T extends StrikeCommand['type']>(
  combat: Combat,
  type: T,
  fits = (weapon: Weapon): boolean => weapon.kind === kindFor(type),
): CommandOf<T>[] {
  return nextUp(combat).flatMap((actor) => {
    const weapons = new Set(
      arsenal(actor)
        .filter(fits)
        .map(({ id }) => id),
    );
    return [...weapons].map((weapon) => ({ type, actor: actor.id, weapon }) as CommandOf<T>);
  });
}

/** An attack or shot that the ruleset allows, with what the ruleset adds to it. */
export interface Blow {
  readonly rule: Rule;
  readonly actor: Combatant;
  readonly target: Combatant;
  readonly weapon: Weapon;
  /** The ruleset's dice, for a weapon that has none of its own. */
  readonly damage: Dice;
  readonly toHit?: readonly Modifier[];
  readonly toDamage?: readonly Modifier[];
  readonly toAc?: readonly Modifier[];
  /** The weapon is thrown, whatever its kind. */
  readonly thrown?: boolean;
}

function weaponModifier({ ruleset }: Combat, { id: rule }: Rule, { id }: Weapon, value: number): Modifier {
  const code = tellsWeaponsFromPhrases(ruleset.document) ? undefined : codeOfPhrase(rule, id);
  return code ? { rule, code, value } : { rule, code: 'weapon', of: id, value };
}

function dealDamage(decision: Decision, { actor, target, weapon, damage, toDamage = [] }: Blow): void {
  const dice = damageDice(weapon, damage);
  const roll = decision.dice.roll('damage', dice);
  const modifiers = nonZero([
    weaponModifier(decision.combat, C5, weapon, dice.plus + (weapon.damageBonus ?? 0)),
    { rule: C5.id, code: 'damageBonus', value: actor.sheet.damageBonus },
    ...toDamage,
  ]);
  const total = totalOf(roll, modifiers);
  if (total < 1) modifiers.push({ rule: C5.id, code: 'leastDamage', value: 1 - total });
  applyDamage(decision, C5, {
    target: target.id,
    amount: Math.max(1, total),
    by: actor.id,
    with: weapon.id,
    roll,
    modifiers,
  });
}

/** Rolls to hit and for damage, and tells whether it hit. */
export function strike(decision: Decision, { type, modifier = 0 }: StrikeCommand, blow: Blow): boolean {
  const { actor, target, weapon, toHit = [], toAc = [] } = blow;
  const roll = decision.dice.roll('attack', D20);
  const modifiers = nonZero([
    { rule: C4.id, code: 'attackBonus', value: actor.sheet.attackBonus },
    weaponModifier(decision.combat, C4, weapon, weapon.toHit ?? 0),
    ...toHit,
    { rule: C4.id, code: 'referee', value: modifier },
  ]);
  const total = totalOf(roll, modifiers);
  const acModifiers = nonZero(toAc);
  const ac = acModifiers.reduce((sum, { value }) => sum + value, target.sheet.ac);
  const hit = naturals.of(decision.combat) && (roll.value === 1 || roll.value === 20) ? roll.value === 20 : total >= ac;

  const attack: Attack = { actor: actor.id, target: target.id, weapon: weapon.id, roll, modifiers, total, ac, hit };
  const causes = [
    decision.combat.initiative?.seq,
    actor.declared?.seq,
    ...causesOf(modifiers),
    ...causesOf(acModifiers),
  ];
  const kind = type === 'attack' ? MeleeAttackMade : ShotFired;
  decision.emit(kind, blow.rule, acModifiers.length > 0 ? { acModifiers, ...attack } : attack, causes);
  if (hit) dealDamage(decision, blow);
  if (type === 'shoot' && (blow.thrown || weapon.thrown) && !weapon.natural) {
    decision.emit(WeaponThrown, C6, { actor: actor.id, weapon: weapon.id });
  }
  return hit;
}
