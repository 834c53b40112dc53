import { isBoolean, isInt, isNumber, isString } from 'class-validator';
import { DICE_FORM, formatDice, inWords, LIMITS, parseDice, suggestName } from '#engine';
import { bySpelling, type ValueType } from './value-type.js';

const LONE_SURROGATE = /\p{Surrogate}/u;
const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

function textType(most: number, oneLine: boolean): ValueType {
  const findFault = (value: string): string | undefined => {
    if (value.length > most && (value.length > 2 * most || [...value].length > most)) return 'It is too long.';
    if (LONE_SURROGATE.test(value)) return 'It holds half of a Unicode surrogate pair.';
    return oneLine && CONTROL.test(value) ? 'It holds a line break or a control character.' : undefined;
  };
  return {
    schema: { type: 'string', minLength: 1, maxLength: most },
    expected: `text of at most ${most} characters`,
    normalize(value) {
      if (isNumber(value)) return String(value);
      if (!isString(value)) return value;
      return oneLine ? value.trim() : value.replace(/\r\n/g, '\n');
    },
    accepts: (value) => isString(value) && value !== '' && findFault(value) === undefined,
    advise: (value) => (isString(value) ? findFault(value) : 'If it is meant as text, put it in quotes.'),
  };
}

/** Short text on one line, in any script. */
export const id = textType(LIMITS.id, true);
/** Names a combatant, a group or a side. A group's member has the group's id, and its number after that. */
export const reference = textType(LIMITS.id + `-${LIMITS.combatants}`.length, true);
/** A key of `byId`. The name of a roll holds up to two references, as in `2/orc-1/save/aldo/1`. */
export const key = textType(3 * LIMITS.id, true);
/** Text on one line, such as a name. */
export const line = textType(LIMITS.text, true);
export const textUpTo = (most: number): ValueType => textType(most, false);
export const text = textUpTo(LIMITS.text);

const NUMERAL = /^[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d{1,2})?$/i;
const FRACTION = /^(\d{1,3})[/⁄]([1-9]\d{0,2})$/;

function asNumber(value: unknown): unknown {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number') return value + 0;
  if (!isString(value) || value.length > 40) return value;
  const typed = value.normalize('NFKC').trim().replace(/^[−–]/, '-');
  // 1.000 is one to some and a thousand to others.
  if (NUMERAL.test(typed) && !/^[-+]?[1-9]\d{0,2}\.000$/.test(typed)) return Number(typed) + 0;
  const fraction = /^\d+[¼-¾]/.test(value.trim()) ? null : FRACTION.exec(typed);
  // Only 1/2, 1/4 and the like are fractions: 12/12 and 3/4 are two values, as on a character sheet.
  return fraction?.[1] === '1' && fraction[2] !== '1' ? Number(fraction[1]) / Number(fraction[2]) : value;
}

const adviseOnSlash = (value: unknown): string | undefined =>
  isString(value) && /\d ?\/ ?\d/.test(value) ? 'A slash does not divide. Give the one value that counts.' : undefined;

export const whole = (least: number = -LIMITS.number, most: number = LIMITS.number): ValueType => ({
  schema: { type: 'integer', minimum: least, maximum: most },
  expected: `a whole number from ${least} to ${most}`,
  normalize: (value) => (adviseOnSlash(value) ? value : asNumber(value)),
  advise: adviseOnSlash,
  accepts: (value) => isNumber(value) && isInt(value) && value >= least && value <= most,
});

export const number = (least: number = -LIMITS.number, most: number = LIMITS.number): ValueType => ({
  schema: { type: 'number', minimum: least, maximum: most },
  expected: `a number from ${least} to ${most}`,
  normalize: asNumber,
  advise: adviseOnSlash,
  accepts: (value) => isNumber(value) && value >= least && value <= most,
});

function asFlag(value: unknown): unknown {
  if (!isString(value)) return value;
  if (/^(true|yes|on)$/i.test(value.trim())) return true;
  return /^(false|no|off)$/i.test(value.trim()) ? false : value;
}

export const flag: ValueType = {
  schema: { type: 'boolean' },
  expected: 'true or false',
  normalize(value) {
    if (value === 1 || value === '1') return true;
    return value === 0 || value === '0' ? false : asFlag(value);
  },
  accepts: isBoolean,
};

/** Words that give a reason. A bare "no" must not pass for one. */
export const reason: ValueType = {
  ...text,
  expected: `the reason, in at most ${LIMITS.text} characters`,
  accepts: (value) => text.accepts(value) && !isBoolean(asFlag(value)),
  advise: (value) => (isBoolean(asFlag(value)) ? 'Say why, or leave the field out.' : text.advise?.(value)),
};

export function oneOf(words: readonly string[]): ValueType {
  const findWord = bySpelling(words, String);
  return {
    schema: { type: 'string', enum: words },
    expected: inWords(words, 'or'),
    normalize: (value) => (isString(value) ? (findWord(value) ?? value) : value),
    accepts: (value) => isString(value) && words.includes(value),
    advise(value) {
      const advice = isString(value) ? suggestName(value, words) : '';
      return advice.endsWith('?') ? advice : undefined;
    },
  };
}

export const dice: ValueType = {
  schema: { type: 'string', example: '2d6+1' },
  expected: DICE_FORM,
  normalize(value) {
    const parsed = isString(value) || isNumber(value) ? parseDice(String(value)) : undefined;
    return parsed ? formatDice(parsed) : value;
  },
  accepts: (value) => isString(value) && parseDice(value) !== undefined,
};

/** The value of a ruleset's option. The ruleset checks it further. */
export const setting: ValueType = {
  schema: { oneOf: [{ type: 'boolean' }, { type: 'number' }, { type: 'string' }] },
  expected: 'true, false, a number or a word',
  normalize: (value) => asNumber(asFlag(value)),
  accepts: (value) => isBoolean(value) || isNumber(value) || id.accepts(value),
};
