import { formatDice, LIMITS, type WeaponSpec } from '#engine';
import { findDice } from './dice.js';
import { singular } from './names.js';
import { bare } from './reading.js';

interface Attack {
  readonly text: string;
  readonly times: number;
  readonly name: string;
  readonly damage?: string;
  /** What it does besides its damage. */
  readonly effect: string;
}

const MISSILE = /bow\b|\b(sling|javelin|dart|rock|boulder|arrow)\b/;
const MADE =
  /(sword|axe|hammer|knife|staff|star)\b|\b(weapon|dagger|club|mace|spear|pole ?arm|pike|halberd|lance|flail|trident|scimitar|whip|cudgel|maul|pick|scythe|blade|sabre|rapier|cutlass|glaive)\b/;
const BY_WEAPON = /\b(or )?(by|as|per) weapons?( type)?\b|\bor weapon\b/gi;
const OTHER_LABEL = /;[^;:()]{1,40}:.*/;
const FILLER = /\b(points?|pts?|hp|of|damage|dmg|each|attacks?|none|nil)\b/gi;

/** Cuts at commas, slashes, "or", "and" and a plus that adds no number, outside parentheses. */
function items(text: string): string[] {
  const flat = text.replace(/\([^()]*\)?/g, (inside) => '_'.repeat(inside.length));
  const cuts = [
    ...flat.matchAll(/[,;/&]|\b(?:or|and|plus)\b|\+(?! ?\d+(?![\dd-]))|(?<=[a-z_] ?)\+(?= ?\d+ (?:x )?[a-z])/gi),
  ];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, index) => bare(text.slice(start, cuts[index]?.index))).filter(Boolean);
}

const words = (text: string): string =>
  bare(text.replace(BY_WEAPON, '').replace(FILLER, '').replace(/[()]/g, ' ').replace(/ +/g, ' '));

const nameOf = (text: string): string =>
  singular(
    words(text)
      .toLowerCase()
      .replace(/^(an?|by) /, ''),
  )
    .slice(0, 40)
    .trim();

/** An item under "Attacks", such as `2 x claw (1d3 + poison)`. */
function namedAttack(text: string): Attack {
  const [, times = '1', rest = ''] =
    /^(?:(\d{1,2})(?:-\d+(?= [a-z]))?(?: ?x(?![a-z]) ?| |$|(?=\()))?(.*)$/i.exec(text) ?? [];
  const found = findDice(rest);
  const [, before = '', inside = ''] = /^([^(]*)(.*)$/.exec(found?.before ?? rest) ?? [];
  const flat = found ? null : /^\((\d{1,3})(?: ?(?:hp|points?|damage|dmg))?(?=\)| ?\+ ?[a-z]|,)(.*)/i.exec(inside);
  const damage = found ? formatDice(found.dice) : flat?.[1];
  const effect = words(flat ? (flat[2] ?? '') : `${inside} ${found?.after ?? ''}`);
  const name = nameOf(before.replace(/ ?x ?\d+ ?$| \+\d+ ?$/, ''));
  if (!name && found && /^[a-z ]+$/i.test(effect))
    return { text, times: Number(times), name: nameOf(effect), damage, effect: '' };
  return { text, times: Number(times), name, damage, effect: effect || (/ \+\d+ ?$/.exec(before)?.[0] ?? '') };
}

/** An item under "Damage", such as `1d8`, `2-8 bite` or `1 point`. */
function damageItem(text: string): Attack {
  const found = findDice(text);
  const flat = found ? null : /^(\d{1,3})(?= |$)(.*)/.exec(text);
  const damage = found ? formatDice(found.dice) : flat?.[1];
  const rest = found ? `${found.before.replace(/^\d+ ?x ?/, '')} ${found.after}` : (flat?.[2] ?? text);
  const effect = /\+ ?[a-z]+|(\+|\/|\bper\b|\bx ?\d|\d).*/i.exec(words(rest))?.[0] ?? '';
  return { text, times: 1, name: nameOf(words(rest).replace(effect, '')), damage, effect };
}

/** Gives each named attack its damage: by name, else by place. Damage that is left over is an attack of its own. */
function paired(attacks: readonly Attack[], damages: readonly Attack[]): Attack[] {
  const rolls = damages.filter(({ damage }) => damage !== undefined);
  const open = attacks.filter(({ name, damage }) => name && damage === undefined);
  const unnamed = rolls.filter(({ name }) => !open.some((attack) => attack.name === name));
  const byBlow = unnamed.length > open.length || (unnamed.length === open.length && open.length === 1);
  const used = new Set<Attack>();
  let place = 0;
  const named = attacks.map((attack) => {
    if (!open.includes(attack)) return attack;
    let roll = rolls.find(({ name }) => name === attack.name);
    if (!roll) {
      roll = unnamed[place];
      const blows = unnamed.slice(place, place + (byBlow ? attack.times : 1));
      for (const blow of blows) if (blow.damage === roll?.damage && !blow.effect) used.add(blow);
      place += blows.length;
    }
    if (roll) used.add(roll);
    return { ...attack, damage: roll?.damage, effect: bare(`${attack.effect} ${roll?.effect ?? ''}`) };
  });
  return [...named, ...damages.filter((roll) => !used.has(roll))];
}

/** The weapons that "Attacks" and "Damage" describe, and what in them is no plain damage. */
export function readAttacks(attacksText: string, damageText: string): { weapons: WeaponSpec[]; unused: string[] } {
  const unused: string[] = [];
  const own = (text: string): string => text.replace(OTHER_LABEL, (other) => (unused.push(other), ''));
  const named = items(own(attacksText).replace(/[[\]]/g, '')).map(namedAttack);
  const damages = items(
    own(damageText)
      .replace(BY_WEAPON, '')
      .replace(/\+ ?([a-z]+) (?=[a-z])/gi, '($&)'),
  ).map(damageItem);
  const weapons: WeaponSpec[] = [];
  const seen = new Set<string>();
  for (const { text, name, damage, effect } of paired(named, damages)) {
    const held = MADE.test(name) || MISSILE.test(name) || (!name && /weapon/i.test(damageText));
    if (damage === undefined && !(name && held)) {
      if (name || effect) unused.push(text);
      continue;
    }
    if (effect) unused.push(bare(`${name}: ${effect}`));
    const base = name || (held ? 'weapon' : 'attack');
    if (seen.has(`${base} ${damage}`) || (!damage && weapons.some(({ id }) => id === base))) continue;
    seen.add(`${base} ${damage}`);
    let id = base;
    for (let number = 2; weapons.some((weapon) => weapon.id === id); number++) id = `${base} ${number}`;
    if (weapons.length === LIMITS.carried) unused.push(text);
    else
      weapons.push({
        id,
        ...(MISSILE.test(name) && { kind: 'missile' }),
        ...(!held && { natural: true }),
        ...(damage && { damage }),
      });
  }
  return { weapons, unused };
}
