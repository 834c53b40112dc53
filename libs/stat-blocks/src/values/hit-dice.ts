import { type Dice, formatDice } from '#engine';
import { findDice } from './dice-and-ranges.js';
import type { Reading } from './parsed-value.js';

export interface HitDice {
  readonly level: number;
  readonly hp: readonly (number | string)[];
  readonly attackBonus: number;
}

/** Delving Deeper's attack bonus for monsters, by whole hit dice. */
const ATTACK_BONUS = [0, 0, 2, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10];

const attackBonusOf = (level: number, plus: number): number =>
  level < 2 && (level > 1 || (level === 1 && plus > 0)) ? 1 : (ATTACK_BONUS[Math.min(Math.floor(level), 12)] ?? 0);

const POINTS = /^ ?(?:hps?|hit ?points?|points?)\b/i;
const COUNT = /^(?:(1) ?\/ ?([2348])|(\d{0,3}\.\d{1,2}|\d{1,3})(?: ?([-+]) ?(\d{1,3}))?)(?![\d/]|d\d)/;
const SIZES = /^ ?(?:(?:to|or|-|\/|,) ?\d|\+(?! ?\d))/;
const WHICH_SIZE = { question: 'These hit dice are a range of sizes. Which is it? Write one, such as HD 3.' };

/** A list of hit points, one for each monster or one for all. */
export function readHitPoints(text: string): Reading<(number | string)[]> {
  const found = findDice(text);
  if (found?.before === '') return { value: [formatDice(found.dice)], rest: found.after.replace(POINTS, '') };
  const match =
    /^[1-9]\d{0,4}(?: ?x ?\d{1,2})?(?:(?:,? and |, ?| ?\/ ?| )[1-9]\d{0,4}(?: ?x ?\d{1,2})?)*(?![\d-]|\.\d|d\d|, ?\d)/.exec(
      text,
    );
  if (!match || match[0].includes('x'))
    return { question: 'How many hit points? Write hp 5, or hp 5, 4, 3 for several.' };
  const rest = text.slice(match[0].length).replace(POINTS, '');
  return { value: match[0].split(/\D+/).map(Number), rest: rest.replace(/^ ?\(?(each|ea\b\.?|apiece)\)?/i, '') };
}

export function readHitDice(text: string, hitDie: number): Reading<HitDice> {
  const size = sizeOf(text, hitDie);
  if ('question' in size) return size;
  let { hp, attackBonus } = size.value;
  const rest = (size.rest ?? '').replace(/\(([^()]*)\)/g, (whole, inside: string) => {
    const bonus = /^(?:ab )?(\+\d{1,2})$/i.exec(inside.trim());
    const points = /hp|point|^\d+d\d/i.test(inside) && readHitPoints(inside.trim().replace(/^hp:? ?/i, ''));
    if (bonus) attackBonus = Number(bonus[1]);
    else if (points && 'value' in points && !points.rest) hp = points.value;
    else return whole;
    return '';
  });
  return { value: { ...size.value, hp, attackBonus }, rest };
}

function sizeOf(text: string, hitDie: number): Reading<HitDice> {
  const sized = (level: number, dice: Dice, rest: string): Reading<HitDice> => ({
    value: { level, hp: [dice.count ? formatDice(dice) : dice.plus], attackBonus: attackBonusOf(level, dice.plus) },
    rest,
  });
  const found = findDice(text);
  if (found?.before === '' && (POINTS.test(found.after) || /^\d*d/i.test(text))) {
    const { count, sides, plus } = found.dice;
    const level = count * sides + plus < Math.min(6, hitDie) ? 0.5 : count;
    return sized(level, found.dice, found.after.replace(POINTS, ''));
  }
  const match = COUNT.exec(text);
  if (!match) {
    return /^\d+ ?\//.test(text) ? WHICH_SIZE : { question: 'How many hit dice? Write such as HD 3, 1+1 or 1/2.' };
  }
  const [whole, half, part, count, sign, amount = '0'] = match;
  const level = half ? 1 / Number(part) : Number(count);
  const rest = text.slice(whole.length);
  if (!sign && Number.isInteger(level) && level > 0 && POINTS.test(rest)) {
    const worth = level < hitDie / 2 ? 0.5 : Math.round(level / ((hitDie + 1) / 2));
    return sized(worth, { count: 0, sides: 1, plus: level }, rest.replace(POINTS, ''));
  }
  if (SIZES.test(rest) || (sign === '-' && Number(amount) > level)) return WHICH_SIZE;
  const plus = sign === '-' ? -Number(amount) : Number(amount);
  if (level < 1) return sized(level, { count: 1, sides: Math.max(1, Math.round(hitDie * (level || 0.5))), plus }, rest);
  const odd = Math.round((level % 1) * (hitDie / 2));
  return sized(level, { count: Math.floor(level), sides: hitDie, plus: plus + odd }, rest);
}
