import type { ArmourScale } from '#engine';
import type { Reading } from './parsed-value.js';

const ARMOUR =
  /^\[?([-+]?\d{1,2})(?![\d.]\d|\d|d\d|-\d| to \d)\]?(?: ?\[([-+]?\d{1,2})\]| ?\([-+]?\d{1,2}\)| ?\/ ?-?\d{1,2}\b)?/;

/** Ascending armour class. Of two values the first counts. */
export function readArmour(text: string, label: string, asked: ArmourScale | undefined): Reading<number> {
  const match = ARMOUR.exec(text);
  if (!match) return { question: 'Which armour class is it? Write one number, such as AC 6 or AC 13.' };
  const first = Number(match[1]);
  const scale = ownScale(first, match[2], label) ?? asked ?? (first < 10 ? 'descending' : 'ascending');
  if (first === 10 && !asked && !ownScale(first, match[2], label)) {
    return { question: 'Is armour class 10 descending or ascending? Say which with "armour".' };
  }
  return { value: scale === 'descending' ? 19 - first : first, rest: text.slice(match[0].length) };
}

/** `6 [13]` gives both scales, and so shows which is which; AAC and DAC name theirs. */
function ownScale(first: number, bracketed: string | undefined, label: string): ArmourScale | undefined {
  if (/^[ad]ac$/i.test(label)) return /^a/i.test(label) ? 'ascending' : 'descending';
  if (bracketed === undefined || ![19, 20].includes(first + Number(bracketed))) return undefined;
  return first <= 10 ? 'descending' : 'ascending';
}
