/** The classes, by the ways in which blocks write them. */
const CLASSES = {
  fighter: 'f|ftr|fig|fighter|fighting[- ]man|warrior',
  cleric: 'c|cl|clr|cleric|pr?|priest',
  thief: 't|th|thf|thief',
  'magic-user': 'm|mu|m-u|magic[- ]?user|mage|wiz|wizard',
  dwarf: 'd|dw|dwarf',
  elf: 'e|elf',
  halfling: 'h|halfling',
  paladin: 'pal|paladin',
  ranger: 'rgr|ranger',
  druid: 'drd|druid',
  illusionist: 'ill|illusionist',
  assassin: 'asn|assassin',
  monk: 'mnk|monk',
  bard: 'brd|bard',
} as const;

export type ClassName = keyof typeof CLASSES;

const ANY = Object.values(CLASSES).join('|');
const CLASS_FIRST = new RegExp(`^(${ANY})(?::? ?-? ?|,? (?:level|lvl) )(\\d{1,2})(?![\\d/]|d\\d|-\\d| to )`, 'i');
const LEVEL_FIRST = new RegExp(
  `^(?:(\\d{1,2})(?:st|nd|rd|th)[- ](?:level|lvl)|(?:level|lvl|l) ?(\\d{1,2})) (${ANY})\\b`,
  'i',
);

/** The class that a whole word or abbreviation names. */
export const classNamed = (word: string): ClassName | undefined =>
  (Object.keys(CLASSES) as ClassName[]).find((name) => new RegExp(`^(?:${CLASSES[name]})$`, 'i').test(word));

export interface ClassAndLevel {
  readonly class: ClassName;
  readonly level: number;
  readonly rest: string;
}

/** Reads "F3", "Ftr5", "Fighter: 4" or "5th-level cleric" at the start of a text. */
export function readClassAndLevel(text: string): ClassAndLevel | undefined {
  const [classFirst, levelFirst] = [CLASS_FIRST.exec(text), LEVEL_FIRST.exec(text)];
  const name = classNamed(classFirst?.[1] ?? levelFirst?.[3] ?? '');
  const level = Number(classFirst?.[2] ?? levelFirst?.[1] ?? levelFirst?.[2]);
  return name && { class: name, level, rest: text.slice((classFirst ?? levelFirst)?.[0].length) };
}
