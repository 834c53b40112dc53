import { formatDice } from '#engine';
import { findDice } from './dice-and-ranges.js';
import { singular } from './monster-names.js';
import { bare } from './parsed-value.js';

interface Item {
  readonly text: string;
  /** It follows a plus, so it comes on top of the one before. */
  readonly rider: boolean;
}

export interface Attack extends Item {
  readonly times: number;
  readonly name: string;
  readonly damage?: string;
  /** What it does besides its damage. */
  readonly effect: string;
}

const CUT =
  /[,;&]|\/(?! ?(?:r(?:oun|n)?d|turn|level)\b)|\b(?:or|and|plus)\b|\+(?! ?\d+(?![\d%]|d\d|-\d))|(?<=[a-z_] ?)\+(?= ?\d+ (?:x )?[a-z])/gi;
const BY_WEAPON = /\b(?:(?:or )?(?:by|as|per)|or) weapons?(?: type)?\b/gi;
const FILLER = /\b(points?|pts?|hp|of|damage|dmg|each|attacks?|none|nil)\b/gi;
/** In "1d8+poison sting" the last word names the attack. */
const EFFECT_BEFORE_NAME = /\+(?:[a-z]+| poison) (?=[a-z]+(?: ?[,;/]|$))/gi;
const AFTER_DICE = new RegExp(`(?<=d\\d{1,3})(?<!\\([^()]{0,40})${EFFECT_BEFORE_NAME.source}`, 'gi');

/** Cuts at commas, slashes, "or", "and" and a plus that adds no number, outside parentheses. */
function items(text: string): Item[] {
  const cuts = [...text.replace(/\([^()]*\)?/g, (inside) => '_'.repeat(inside.length)).matchAll(CUT)];
  return [undefined, ...cuts]
    .map((cut, index) => ({
      text: bare(text.slice(cut && cut.index + cut[0].length, cuts[index]?.index)),
      rider: /\+|plus/i.test(cut?.[0] ?? ''),
    }))
    .filter((item) => item.text !== '');
}

const words = (text: string): string =>
  bare(text.replace(BY_WEAPON, '').replace(FILLER, '').replace(/[()]/g, ' ').replace(/ +/g, ' '));

function nameOf(text: string): string {
  const name = words(text).toLowerCase();
  return [...singular(name.replace(/^(an?|by) /, ''))].slice(0, 40).join('').trim();
}

/** An item under "Attacks", such as `2 x claw (1d3 + poison)`. */
function namedAttack(item: Item): Attack {
  const [, count = '1', rest = ''] =
    /^(?:(\d{1,2})(?:(?:-| to )\d+(?= [a-z]|$))?(?: ?x(?![a-z]) ?| |$|(?=\()))?(.*)$/i.exec(item.text) ?? [];
  const found = findDice(rest);
  if (found?.before === '' && found.after.startsWith('(+'))
    return { ...damageItem({ ...item, text: rest }), text: item.text, times: Number(count) };
  const [, before = '', inside = ''] = /^([^(]*)(.*)$/.exec(found?.before ?? rest) ?? [];
  const flat = found ? null : /^\((\d{1,3})(?: ?(?:hp|points?|damage|dmg))?(?=\)| ?\+ ?[a-z]|,)(.*)/i.exec(inside);
  const attack = { ...item, times: Number(count), damage: found ? formatDice(found.dice) : flat?.[1] };
  const plus = / \+\d+ ?$/.exec(before)?.[0] ?? '';
  const name = nameOf(before.replace(/ ?x ?\d+ ?$| \+\d+ ?$/, ''));
  const effect = words(`${plus} ${flat ? flat[2] : `${inside} ${found?.after ?? ''}`}`);
  return !name && found && /^[a-z ]+$/i.test(effect)
    ? { ...attack, name: nameOf(effect), effect: '' }
    : { ...attack, name, effect };
}

/** An item under "Damage", such as `1d8`, `2-8 bite` or `1 point`. */
function damageItem(item: Item): Attack {
  const found = findDice(item.text);
  const flat = found ? null : /^(\d{1,3})(?= |hp|$)(.*)/.exec(item.text);
  const damage = found ? formatDice(found.dice) : flat?.[1];
  const rest = words(found ? `${found.before.replace(/^\d+ ?x ?/, '')} ${found.after}` : (flat?.[2] ?? item.text));
  const effect = /\+ ?[a-z]+|(\+|\/|\bper\b|\bx ?\d|\d).*|^\S+ \S+ \S.*/i.exec(rest)?.[0] ?? '';
  return { ...item, times: 1, name: nameOf(rest.replace(effect, '')), damage, effect };
}

export const attackItems = (text: string): Attack[] =>
  items(text.replace(/[[\]]/g, '').replace(AFTER_DICE, '($&)')).map(namedAttack);

export const damageItems = (text: string): Attack[] =>
  items(
    text.replace(new RegExp(`${BY_WEAPON.source}(?: ?\\+ ?\\d+)?`, 'gi'), '').replace(EFFECT_BEFORE_NAME, '($&)'),
  ).map(damageItem);
