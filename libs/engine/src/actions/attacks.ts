import { arsenal, C6, firstAtHand, weaponNamed, WeaponThrown } from '../combatants/hands.js';
import { applyDamage, C5 } from '../combatants/hit-points.js';
import { hasLeft } from '../combatants/leaving.js';
import type { CommandOf } from '../commands/commands.js';
import { type Dice, diceOf, die } from '../dice/notation.js';
import { causesOf, describeSum, type Modifier, nonZero, type Roll, totalOf } from '../dice/rolls.js';
import { option } from '../rules/option.js';
import { firmObjection, type Objection, objection } from '../rules/refusal.js';
import { rule, type Rule } from '../rules/rule.js';
import type { Combatant, Weapon } from '../state/combat-state.js';
import { isUpInStep } from '../state/combatant-status.js';
import { defineEvent } from '../state/evolve.js';
import type { Combat, Decision, ExpectedRoll } from '../state/ruleset.js';
import { signed } from '../text/wording.js';
import { nextUp } from '../turns/whose-turn.js';

export const C4 = rule(
  'C4†',
  "**Attacks.** An attack or shot hits if d20 + `attackBonus` + the weapon's `toHit` + the ruleset's modifiers " +
    "+ the command's `modifier` reaches the target's `ac`. Its target must be up, and someone else. Descending " +
    'armour class converts as `ac = 19 - descendingAc`, and `attackBonus = 19 - thac0`. Option `naturals` ' +
    '(`false`, `true`): a 1 always misses and a 20 always hits.',
);

export const naturals = option<boolean>(
  'naturals',
  C4,
  [false, true],
  'A natural 1 always misses and a 20 always hits.',
);

export type StrikeCommand = CommandOf<'attack' | 'shoot'>;

const D20 = die(20);

export interface Attack {
  readonly actor: string;
  readonly target: string;
  readonly weapon: string;
  readonly roll: Roll;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** The armour class to reach, with `acModifiers` counted in. */
  readonly ac?: number;
  readonly acModifiers?: readonly Modifier[];
  readonly hit: boolean;
}

function describeAttack(
  verb: string,
  { actor, target, weapon, roll, modifiers, total, ac, acModifiers = [], hit }: Attack,
): string {
  const guard = acModifiers.map(({ value, why }) => ` (${signed(value)} ${why})`).join('');
  const natural = ac !== undefined && hit !== total >= ac ? ` on a natural ${roll.value}` : '';
  const against = ac === undefined ? '' : ` against AC ${ac}${guard}`;
  return `${actor} ${verb} ${target} with ${weapon}: ${describeSum(roll, modifiers)}${against}, ${hit ? 'a hit' : 'a miss'}${natural}.`;
}

export const MeleeAttackMade = defineEvent<Attack>('MeleeAttackMade', {
  describe: (attack) => describeAttack('attacks', attack),
});

export const ShotFired = defineEvent<Attack>('ShotFired', {
  describe: (attack) => describeAttack('shoots at', attack),
});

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
  if (!weapon) return firmObjection(C6, `${actor.id} has no missile weapon`, 'It can attack in melee.');
  if (weapon.kind === kindFor(type)) return undefined;
  return objection(
    C6,
    `${weapon.id} is a ${weapon.kind} weapon`,
    `Use it with ${type === 'attack' ? 'shoot' : 'attack'}.`,
  );
}

export function badTarget(combat: Combat, { actor }: { actor: string }, target: Combatant): Objection | undefined {
  if (target.id === actor) return firmObjection(C4, `${actor} cannot attack itself`, 'Name someone else.');
  if (isUpInStep(combat, target)) return undefined;
  return (
    hasLeft(target) ?? firmObjection(C4, `${target.id} is down and cannot be attacked`, 'Name a target who is up.')
  );
}

/** A weapon's own damage dice, or else the ruleset's `usual` ones. */
export const damageDice = (weapon: Weapon | undefined, usual: Dice): Dice =>
  weapon?.damage === undefined ? usual : diceOf(weapon.damage);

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

function dealDamage(decision: Decision, { actor, target, weapon, damage, toDamage = [] }: Blow): void {
  const dice = damageDice(weapon, damage);
  const roll = decision.dice.roll('damage', dice);
  const modifiers = nonZero([
    { rule: C5.id, why: weapon.id, value: dice.plus },
    { rule: C5.id, why: 'damage bonus', value: actor.sheet.damageBonus },
    ...toDamage,
  ]);
  const total = totalOf(roll, modifiers);
  if (total < 1) modifiers.push({ rule: C5.id, why: 'to deal at least 1', value: 1 - total });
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
    { rule: C4.id, why: 'attack bonus', value: actor.sheet.attackBonus },
    { rule: C4.id, why: weapon.id, value: weapon.toHit ?? 0 },
    ...toHit,
    { rule: C4.id, why: "referee's modifier", value: modifier },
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
