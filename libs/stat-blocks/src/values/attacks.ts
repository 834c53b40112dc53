import { LIMITS, type WeaponSpec } from '#engine';
import { type Attack, attackItems, damageItems } from './attack-items.js';
import { bare } from './parsed-value.js';

const MISSILE = /bow\b|\b(sling|javelin|dart|rock|boulder|arrow)\b/;
const MADE =
  /(sword|axe|hammer|knife|staff|star)\b|\b(weapon|dagger|club|mace|spear|pole ?arm|pike|halberd|lance|flail|trident|scimitar|whip|cudgel|maul|pick|scythe|blade|sabre|rapier|cutlass|glaive)\b/;
const OTHER_LABEL = /;[^;:()]{1,40}:.*/;

/** Gives each named attack its damage: by name, else by place. Damage that none took comes back as `spare`. */
function paired(attacks: readonly Attack[], damages: readonly Attack[]): { named: Attack[]; spare: Attack[] } {
  const open = attacks.filter(({ name, damage }) => name && damage === undefined);
  const unnamed = damages.filter(({ name }) => !open.some((attack) => attack.name === name));
  const byBlow = unnamed.length >= open.reduce((blows, { times, rider }) => blows + (rider ? 0 : times), 0);
  const used = new Set<Attack>();
  let place = 0;
  const named = attacks.map((attack) => {
    if (!open.includes(attack)) return attack;
    const own = damages.find(({ name }) => name === attack.name);
    const repeats = byBlow && unnamed[place + 1]?.damage === unnamed[place]?.damage;
    const blows = own ? [own] : unnamed.slice(place, (place += repeats ? attack.times : 1));
    const [roll] = blows;
    if (roll?.damage === undefined) return attack;
    for (const blow of blows) if (blow === roll || blow.text === roll.text) used.add(blow);
    return { ...attack, damage: roll.damage, effect: bare(`${attack.effect} ${own ? '' : roll.name} ${roll.effect}`) };
  });
  const taken = (roll: Attack): boolean =>
    used.has(roll) || (!roll.name && !roll.effect && [...used].some(({ damage }) => damage === roll.damage));
  return { named, spare: damages.filter((roll) => !taken(roll)) };
}

/** In "1 bite + hug" with "1d6 + 2d8" the riders go together. Damage that rides on nothing named is no attack. */
function allAttacks(attacks: readonly Attack[], damages: readonly Attack[], unused: string[]): Attack[] {
  const riders = damages.filter(({ rider, damage }) => rider && damage !== undefined);
  const rides = ({ rider }: Attack): boolean => rider && riders.length > 0;
  const main = paired(
    attacks.filter((attack) => !rides(attack)),
    damages.filter(({ rider }) => !rider),
  );
  const extra = paired(attacks.filter(rides), riders);
  const effects = damages.filter(({ rider, damage }) => rider && damage === undefined);
  unused.push(...[...extra.spare, ...effects].map(({ text }) => text));
  return [...main.named, ...main.spare, ...extra.named];
}

/** The weapons that "Attacks" and "Damage" describe, and what in them is no plain damage. */
export function readAttacks(attacksText: string, damageText: string): { weapons: WeaponSpec[]; unused: string[] } {
  const unused: string[] = [];
  const own = (text: string): string => text.replace(OTHER_LABEL, (other) => (unused.push(other), ''));
  const weapons = new Map<string, WeaponSpec>();
  const attacks = allAttacks(attackItems(own(attacksText)), damageItems(own(damageText)), unused);
  for (const { text, name, damage, effect } of attacks) {
    const held = MADE.test(name) || MISSILE.test(name) || (!name && /weapon/i.test(damageText));
    if ((damage === undefined && !(name && held)) || weapons.size === LIMITS.carried) {
      if (name || effect || damage) unused.push(text);
      continue;
    }
    if (effect) unused.push(bare(`${name}: ${effect}`));
    const base = name || (held ? 'weapon' : 'attack');
    let id = base;
    for (let number = 2; damage && weapons.has(id) && weapons.get(id)?.damage !== damage; number++)
      id = `${base} ${number}`;
    if (weapons.has(id)) continue;
    weapons.set(id, {
      id,
      ...(MISSILE.test(name) && { kind: 'missile' }),
      ...(!held && { natural: true }),
      ...(damage && { damage }),
    });
  }
  return { weapons: [...weapons.values()], unused };
}
