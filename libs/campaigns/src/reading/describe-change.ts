import { compact, lowerCase, union } from 'es-toolkit';
import { counted, describeRoll, inWords, signed, totalOf } from '#engine';
import { type Campaign, characterById, nameOf } from '../state/campaign.js';
import type { ChangeEvent, CharacterChange, CharacterSheet } from '../state/events.js';
import { afterChange, conditionNames, type Standing } from '../state/status.js';
import { countOf, slotsLeft, usesLeft } from '../state/supplies.js';
import { descendingNumbers } from './descending-numbers.js';
import { describeShare } from './describe-status.js';

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

const LABELS = new Map(Object.entries({ ac: 'AC', descendingAc: 'descending AC', thac0: 'THAC0', maxHp: 'full hp' }));

/** A sheet's fields by what readers call them, in the table's armour scale. The referee's notes are never told. */
function fieldsAsRead({ settings }: Campaign, { notes, hireling, ...sheet }: CharacterSheet): Map<string, unknown> {
  const numbers = descendingNumbers(settings, sheet);
  const { ac, descendingAc, attackBonus, thac0, ...rest } = sheet;
  const fields = numbers ? { ...rest, ac: numbers.descendingAc, thac0: numbers.thac0 } : sheet;
  return new Map(Object.entries(fields).map(([field, value]) => [LABELS.get(field) ?? lowerCase(field), value]));
}

function editsOf(campaign: Campaign, was: Standing, now: Standing, { slots, uses, spent }: CharacterChange): string[] {
  const [old, fields] = [fieldsAsRead(campaign, was.sheet), fieldsAsRead(campaign, now.sheet)];
  const armourChanged = fields.has('AC') !== old.has('AC') || fields.has('THAC0') !== old.has('THAC0');
  const changed = union([...fields.keys()], armourChanged ? [] : [...old.keys()]).flatMap((label) => {
    const value = fields.get(label);
    if (shown(value) === shown(old.get(label))) return [];
    if (value === undefined) return `no ${label}`;
    return typeof value === 'object' ? `new ${label}` : `${label} ${shown(value)}`;
  });
  const left = (counts: CharacterChange['slots'] = {}, noun: string): string[] =>
    Object.entries(counts).map(([id, count]) => `${counted(count, noun)} of ${id} left`);
  const conditions = conditionNames(now.conditions);
  return compact([
    ...changed,
    !now.sheet.hireling !== !was.sheet.hireling && (now.sheet.hireling ? "a hireling's half share" : 'a full share'),
    now.hp !== was.hp && `${now.hp} hp`,
    spent && 'new slots',
    ...left(slots, 'slot'),
    ...left(uses, 'use'),
    shown(conditions) !== shown(conditionNames(was.conditions)) &&
      (conditions.length > 0 ? `the conditions ${inWords(conditions)}` : 'no conditions'),
    now.xp !== was.xp && `${now.xp} xp`,
    now.coins !== was.coins && counted(now.coins, 'coin'),
  ]);
}

/** For example, "5 hp [d6: 4] +1". */
function describeGain({ gain = 0, roll }: CharacterChange): string {
  const plus = roll ? gain - totalOf(roll, []) : 0;
  return compact([`${gain} hp`, roll && describeRoll(roll), plus !== 0 && signed(plus)]).join(' ');
}

function describeHealing(campaign: Campaign, who: string, change: CharacterChange): string {
  const by = change.by === undefined || change.by === change.character ? undefined : characterById(campaign, change.by);
  const means = change.with === undefined ? '' : ` by ${by ? `${nameOf(by)}'s ` : ''}${change.with}`;
  return `${who} is healed${means} for ${describeGain(change)}`;
}

function describeUse(who: string, { sheet, spent, uses }: Standing, spell = ''): string {
  const slots = countOf(slotsLeft(sheet, spent), spell);
  return slots === undefined
    ? `${who} uses ${spell}, and has ${countOf(usesLeft(sheet, uses), spell)} left.`
    : `${who} casts ${spell}, and has ${counted(slots, 'slot')} of it left.`;
}

function describeAward(who: string, now: Standing, { xpGain = 0, coinGain = 0 }: CharacterChange): string {
  const part = (sign: number): string =>
    describeShare({ xp: Math.max(0, sign * xpGain), coins: Math.max(0, sign * coinGain) });
  const deeds = compact([
    Math.max(xpGain, coinGain) > 0 && `gains ${part(1)}`,
    Math.min(xpGain, coinGain) < 0 && `parts with ${part(-1)}`,
  ]);
  return `${who} ${inWords(deeds)}, and now has ${describeShare(now)}.`;
}

export function describeChange(before: Campaign, event: ChangeEvent): string | undefined {
  const { type, data } = event;
  if (type === 'CharacterEnrolled') {
    const { sheet, hp, xp = 0, coins = 0 } = data;
    const has = compact([`${hp} hp`, xp !== 0 && `${xp} xp`, coins !== 0 && counted(coins, 'coin')]);
    return `${sheet && nameOf({ sheet })} joins the company${sheet?.hireling ? ' as a hireling' : ''}, with ${inWords(has)}.`;
  }
  const was = characterById(before, data.character);
  const [who, now] = [nameOf(was), afterChange(was, event)];
  const { afflicted = [], cured = [] } = data;
  const sentences: Record<typeof type, () => string | undefined> = {
    CharacterEdited() {
      const edits = editsOf(before, was, now, data);
      return edits.length > 0 ? `${who} now has ${inWords(edits)}.` : undefined;
    },
    LevelChanged: () => `${who} is now of level ${now.sheet.level ?? 1}, with ${now.hp} of ${now.sheet.maxHp} hp.`,
    CharacterRested: () => `${who} rests${data.roll ? ` for ${describeGain(data)}` : ''}, and is at ${now.hp} hp.`,
    RestMissed: () => undefined,
    CharacterHealed: () => `${describeHealing(before, who, data)}, and is at ${now.hp} hp.`,
    SpellUsed: () => describeUse(who, now, data.cast),
    CharacterAwarded: () => describeAward(who, now, data),
    ConditionsChanged: () =>
      `${who} is ${inWords([...conditionNames(afflicted), ...cured.map((name) => `no longer ${name}`)])}.`,
    CharacterKilled: () => `${who} dies.`,
    CharacterRaised: () => `${who} lives again, with ${now.hp} hp.`,
    CharacterRetired: () => `${who} retires.`,
    CharacterRecalled: () => `${who} comes out of retirement.`,
  };
  return sentences[type]();
}
