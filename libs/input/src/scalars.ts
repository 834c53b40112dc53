import { isBoolean, isInt, isNumber, isString } from 'class-validator';
import { DICE_FORM, formatDice, inWords, LIMITS, parseDice, suggestName } from '#engine';
import { loosely, type Shape } from './shape.js';

const LONE_SURROGATE = /\p{Surrogate}/u;
const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

function writing(most: number, oneLine: boolean): Shape {
  const flaw = (value: string): string | undefined => {
    if (value.length > most && (value.length > 2 * most || [...value].length > most)) return 'It is too long.';
    if (LONE_SURROGATE.test(value)) return 'It holds half of a Unicode surrogate pair.';
    return oneLine && CONTROL.test(value) ? 'It holds a line break or a control character.' : undefined;
  };
  return {
    schema: { type: 'string', minLength: 1, maxLength: most },
    wanted: `text of at most ${most} characters`,
    tidy(value) {
      if (isNumber(value)) return String(value);
      if (!isString(value)) return value;
      return oneLine ? value.trim() : value.replace(/\r\n/g, '\n');
    },
    accepts: (value) => isString(value) && value !== '' && flaw(value) === undefined,
    advise: (value) => (isString(value) ? flaw(value) : 'If it is meant as text, put it in quotes.'),
  };
}

/** Short text on one line, in any script. */
export const id = writing(LIMITS.id, true);
/** Text on one line, such as a name. */
export const line = writing(LIMITS.text, true);
export const textUpTo = (most: number): Shape => writing(most, false);
export const text = textUpTo(LIMITS.text);

const NUMERAL = /^[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d{1,2})?$/i;
const FRACTION = /^(\d{1,3})[/⁄]([1-9]\d{0,2})$/;

function asNumber(value: unknown): unknown {
  if (typeof value === 'number') return value + 0;
  if (!isString(value) || value.length > 40) return value;
  const typed = value.normalize('NFKC').trim().replace(/^[−–]/, '-');
  // 1.000 is one to some and a thousand to others.
  if (NUMERAL.test(typed) && !/^[-+]?[1-9]\d{0,2}\.000$/.test(typed)) return Number(typed) + 0;
  const fraction = /^\d+[¼-¾]/.test(value.trim()) ? null : FRACTION.exec(typed);
  return fraction ? Number(fraction[1]) / Number(fraction[2]) : value;
}

export const whole = (least: number = -LIMITS.number, most: number = LIMITS.number): Shape => ({
  schema: { type: 'integer', minimum: least, maximum: most },
  wanted: `a whole number from ${least} to ${most}`,
  tidy: asNumber,
  accepts: (value) => isNumber(value) && isInt(value) && value >= least && value <= most,
});

export const number = (least: number = -LIMITS.number, most: number = LIMITS.number): Shape => ({
  schema: { type: 'number', minimum: least, maximum: most },
  wanted: `a number from ${least} to ${most}`,
  tidy: asNumber,
  accepts: (value) => isNumber(value) && value >= least && value <= most,
});

function asFlag(value: unknown): unknown {
  if (!isString(value)) return value;
  if (/^(true|yes|on)$/i.test(value.trim())) return true;
  return /^(false|no|off)$/i.test(value.trim()) ? false : value;
}

export const flag: Shape = {
  schema: { type: 'boolean' },
  wanted: 'true or false',
  tidy: (value) => (value === 1 || value === '1' ? true : value === 0 || value === '0' ? false : asFlag(value)),
  accepts: isBoolean,
};

/** Words that give a reason. A bare "no" must not pass for one. */
export const reason: Shape = {
  ...text,
  wanted: `the reason, in at most ${LIMITS.text} characters`,
  accepts: (value) => text.accepts(value) && !isBoolean(asFlag(value)),
  advise: (value) => (isBoolean(asFlag(value)) ? 'Say why, or leave the field out.' : text.advise?.(value)),
};

export function oneOf(words: readonly string[]): Shape {
  const spellings = new Map(words.map((word) => [loosely(word), word]));
  return {
    schema: { type: 'string', enum: words },
    wanted: inWords(words, 'or'),
    tidy: (value) => (isString(value) ? (spellings.get(loosely(value)) ?? value) : value),
    accepts: (value) => isString(value) && words.includes(value),
    advise(value) {
      const advice = isString(value) ? suggestName(value, words) : '';
      return advice.endsWith('?') ? advice : undefined;
    },
  };
}

export const dice: Shape = {
  schema: { type: 'string', example: '2d6+1' },
  wanted: DICE_FORM,
  tidy(value) {
    const parsed = isString(value) || isNumber(value) ? parseDice(String(value)) : undefined;
    return parsed ? formatDice(parsed) : value;
  },
  accepts: (value) => isString(value) && parseDice(value) !== undefined,
};

/** The value of a ruleset's option, which the ruleset judges. */
export const setting: Shape = {
  schema: { oneOf: [{ type: 'boolean' }, { type: 'number' }, { type: 'string' }] },
  wanted: 'true, false, a number or a word',
  tidy: (value) => asNumber(asFlag(value)),
  accepts: (value) => isBoolean(value) || isNumber(value) || id.accepts(value),
};
