/** The labels of stat blocks, by what they introduce. */
const SPELLINGS = {
  ac: 'armou?r ?class|armou?r|a\\.c\\.|[ad]?ac',
  hd: 'hit ?di[c]?e(?: ?/ ?(?:hp|hit points))?|h\\.d\\.|hd(?:/hp)?',
  hp: 'hit ?points?|h\\.p\\.|hps?|htk',
  thac0: 'thac[0oø]|to hit ac ?0',
  bonus: 'att(?:ack)? bonus|atk bonus|to[- ]hit(?: bonus)?|b?ab|bhb',
  attacks: '(?:(?:no\\.?|number|#) ?(?:of )?)(?:attacks?|attk?s?|atks?|at)|attacks?|attk?s?|atks?|at|weapons?(?= ?:)',
  damage: '(?:damage|dmg|dam)(?: ?/ ?|(?: per ))(?:attacks?|att?)|damage|dmg|dam|dg|d',
  count: 'count|quantity|qty',
  /** Matters in a fight, but is for the referee to apply. */
  special:
    'special(?: (?:attacks?|defen[cs]es?|abilities|qualities))?|s[adpq]|magic resistance|mr|spells?|abilities|notes?',
  save: 'saving throws?|saves? as|saves?|svs?|st',
  /** Has no part in the rules of a fight. */
  aside:
    'movement(?: rate)?|move|mv|speed|morale|ml|mor|alignment|align|al|' +
    '(?:challenge level|cl|hde|level) ?/ ?x\\.?p\\.?(?: value)?|challenge level|cl|xp(?: value)?|exp|experience|' +
    '(?:no\\.?|number|#) ?(?:appearing|encountered|enc\\.?|app\\.?)|na|treasure(?: type)?|tt|hoard class|hc|' +
    'frequency|size|sz|intelligence|int|% in lair|lair probability|in lair|psionic ability|' +
    'climate ?/ ?terrain|organi[sz]ation|activity cycle|diet',
} as const;

export type Label = keyof typeof SPELLINGS;

/** Where one spelling begins another, the label with the longer one comes first. */
const ORDER: Label[] = ['thac0', 'bonus', 'special', 'aside', 'ac', 'hd', 'hp', 'attacks', 'damage', 'count', 'save'];

const ANY = ORDER.map((label) => `(?<${label}>${SPELLINGS[label]})`).join('|');
const IN_TEXT = new RegExp(`(?<![\\p{L}\\d'/#])(?:${ANY})(?:(?!['\\p{L}])\\.?(?<colon> ?[:=])?) ?`, 'giu');
const ALONE = new RegExp(`^(?:${ANY})\\.? ?:?$`, 'iu');

const labelOf = (match: RegExpMatchArray): Label => ORDER.find((label) => match.groups?.[label]) as Label;

/** The label that `text` is, with nothing else in it. */
export function wholeLabel(text: string): Label | undefined {
  const match = ALONE.exec(text);
  return match ? labelOf(match) : undefined;
}

export interface Sighting {
  readonly label: Label;
  readonly spelling: string;
  readonly colon: boolean;
  readonly start: number;
  readonly end: number;
}

/** Every word in `text` that could be a label. */
export function sightings(text: string): Sighting[] {
  return [...text.matchAll(IN_TEXT)].map((match) => {
    const label = labelOf(match);
    const { [label]: spelling = '', colon } = match.groups ?? {};
    return { label, spelling, colon: colon !== undefined, start: match.index, end: match.index + match[0].length };
  });
}
