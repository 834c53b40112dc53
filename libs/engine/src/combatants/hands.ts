import { idList, openText, subject } from '../events/common-fields.js';
import { open } from '../events/fields.js';
import { firmObjection, objection, type Objection, reject } from '../rules/refusal.js';
import { rule, type Rule } from '../rules/rule.js';
import { type Combatant, combatantById } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import type { Decision } from '../state/ruleset.js';
import type { Weapon } from '../state/sheet.js';
import { updateCombatant } from '../state/updates.js';
import { normalizeId, suggestName } from '../text/names.js';
import { inWords } from '../text/wording.js';
import { isUsedUp, usedUp } from './uses.js';
import { weaponKey } from './weapon-names.js';

export const C6 = rule(
  'C6†',
  '**Hands.** A combatant has two. `wielding` is what they hold: at first the first weapon listed that is not ' +
    'natural. A `twoHanded` weapon takes both. Natural weapons take none and are always at hand; one who has no ' +
    'melee weapon at all has a natural melee `strike`. `attack` takes a melee weapon and `shoot` a missile ' +
    'weapon, by default the first such in hand, else the first natural one. It must be in hand, except under P7 ' +
    'and M6. A thrown weapon is gone from hand and pack.',
);

export const HANDS = 2;

/** What one who has no melee weapon at all fights with. */
export const STRIKE: Weapon = { id: 'strike', kind: 'melee', size: 'medium', natural: true };

type Armed = Pick<Combatant, 'name' | 'sheet' | 'weapons' | 'listedWeapons' | 'wielding' | 'inHand' | 'uses'>;

/** A list without the first of its items that fits. */
export function withoutFirst<T>(items: readonly T[], fits: (item: T) => boolean): readonly T[] {
  const at = items.findIndex(fits);
  return at < 0 ? items : items.toSpliced(at, 1);
}

export const WeaponsWielded = defineEvent('WeaponsWielded', {
  about: 'A combatant changes what it holds.',
  fields: { actor: subject, weapons: open(idList) },
  subject: 'actor',
  predicate: ({ weapons }, { s }) => `now hold${s} ${inWords(weapons) || 'no weapon'}`,
  apply: (combat, { actor, weapons }) => updateCombatant(combat, actor, () => ({ wielding: weapons })),
});

export const WeaponThrown = defineEvent('WeaponThrown', {
  about: 'A thrown weapon leaves hand and pack.',
  fields: { actor: subject, weapon: openText },
  describe: ({ actor, weapon }, context) => `${context.name(actor)}'s ${weapon} is gone.`,
  apply: (combat, { actor, weapon }) =>
    updateCombatant(combat, actor, ({ weapons, wielding }) => ({
      weapons: withoutFirst(weapons, ({ id }) => id === weapon),
      wielding: withoutFirst(wielding, (id) => id === weapon),
    })),
});

/** Every weapon that a combatant could fight with, in hand or not. */
export function arsenal({ weapons }: Pick<Armed, 'weapons'>): readonly Weapon[] {
  return weapons.some(({ kind }) => kind === 'melee') ? weapons : [...weapons, STRIKE];
}

/** The weapons in a combatant's hands. */
export function held(one: Armed): Weapon[] {
  return one.wielding.map((id) => weaponNamed(one, id));
}

/** The weapons that a combatant can use at once: those in hand, then the natural ones. */
export function atHand(one: Armed): Weapon[] {
  const weapons = held(one);
  for (const weapon of arsenal(one)) if (weapon.natural) weapons.push(weapon);
  return weapons;
}

export const isAtHand = (one: Armed, weapon: Weapon): boolean =>
  weapon.natural === true || weapon.improvised === true || one.wielding.includes(weapon.id);

export const isCarried = (one: Armed, weapon: Weapon): boolean =>
  weapon.improvised === true || arsenal(one).some(({ id }) => id === weapon.id);

export const firstAtHand = (one: Armed, kind: Weapon['kind']): Weapon | undefined =>
  atHand(one).find((weapon) => weapon.kind === kind && !isUsedUp(one, weapon));

export const handsTaken = (weapons: readonly Weapon[]): number =>
  weapons.reduce((hands, { natural, twoHanded }) => hands + (natural ? 0 : twoHanded ? 2 : 1), 0);

/** Finds a weapon by name on a combatant's sheet, or among the listed ones. The combatant need not carry it. */
export function weaponNamed(one: Armed, typed: string, path = 'weapon'): Weapon {
  const exact = one.sheet.weapons.find(({ id }) => id === typed);
  if (exact) return exact;
  const name = normalizeId(typed);
  const found =
    [...one.sheet.weapons, STRIKE].find(({ id }) => normalizeId(id) === name) ??
    one.sheet.weapons.find(({ id }) => weaponKey(id) === weaponKey(typed)) ??
    one.sheet.weapons.find(({ countsAs }) => countsAs === name) ??
    one.listedWeapons.get(name);
  const names = (): string[] => [...new Set(arsenal(one).map(({ id }) => id))];
  return found ?? reject(path, `${one.name} has no weapon "${typed}". ${suggestName(typed, names())}`);
}

export function notCarried(one: Armed, weapon: Weapon): Objection | undefined {
  if (isUsedUp(one, weapon)) return usedUp(one, weapon);
  if (isCarried(one, weapon)) return undefined;
  return objection(C6, `${one.name} has no ${weapon.id}`, `It has ${inWords(arsenal(one).map(({ id }) => id))}.`);
}

export function notAtHand(one: Armed, weapon: Weapon): Objection | undefined {
  if (isAtHand(one, weapon)) return notCarried(one, weapon);
  return (
    notCarried(one, weapon) ?? objection(C6, `${one.name}'s ${weapon.id} is not in hand`, 'It must wield it first.')
  );
}

/** The weapons that a `wield` names, less the natural ones, which need no hand. */
export const toWield = (one: Armed, typed: readonly string[], path = 'weapons'): Weapon[] =>
  typed.map((name) => weaponNamed(one, name, path)).filter(({ natural }) => !natural);

/** Objects if a combatant lacks these weapons, or has too few hands for them and the spells that it holds. */
export function cannotWield(one: Armed, weapons: readonly Weapon[], spellRule: Rule = C6): Objection | undefined {
  let pack = one.weapons;
  for (const { id } of weapons) {
    const rest = withoutFirst(pack, (weapon) => weapon.id === id);
    if (rest === pack)
      return objection(C6, `${one.name} has no ${id} to take in hand`, 'It can wield only what it carries.');
    pack = rest;
  }
  const hands = handsTaken(weapons);
  const names = (): string => inWords(weapons.map(({ id }) => id));
  if (hands > HANDS)
    return firmObjection(C6, `${names()} take ${hands} hands, and ${one.name} has two`, 'Name fewer weapons.');
  if (hands + one.inHand.length <= HANDS) return undefined;
  return objection(
    spellRule,
    `${one.name} holds a spell, and has no hand free for ${names()}`,
    'Release it or put it back first.',
  );
}

export function wield(decision: Decision, source: Rule, actor: string, weapons: readonly Weapon[]): void {
  decision.emit(WeaponsWielded, source, { actor, weapons: weapons.map(({ id }) => id) }, [
    combatantById(decision.combat, actor).declared?.seq,
  ]);
}

/** The grips worth offering: each carried weapon alone, and some pairs of one-handed ones, less the present one. */
export function grips(one: Armed): string[][] {
  const carried = one.weapons.filter(({ natural }) => !natural);
  const light = carried.filter(({ twoHanded, kind }) => !twoHanded && kind === 'melee').slice(0, 4);
  const pairs = light.flatMap((first, at) => light.slice(at + 1).map((second) => [first.id, second.id]));
  const all = new Map([...carried.map(({ id }) => [id]), ...pairs].map((grip) => [grip.join('\n'), grip]));
  all.delete(one.wielding.join('\n'));
  return [...all.values()];
}
