import type { Block, PlacedStat } from './block.js';
import type { Label } from './stat-labels.js';

/** The labels whose own values never go on with dice. */
const HOSTS: readonly Label[] = ['ac', 'hd', 'hp', 'move', 'thac0', 'level'];
const ATTACK =
  /(?<=[\d)\]'"a-z][,;]? )(?<![-+] |\b(?:or|to|plus) )(?:\d{1,2} (?:x )?)?(?:\p{L}[\p{L} ]{1,24} \(?)?\d{0,2}d\d[^]*/u;
const SAVE = /(?<=[,;]? )(?:[FCTMDEH]|MU) ?\d{1,2}[ ,;.]*$|(?<= )N[MH][ ,;.]*$/;

const CLASS_AND_LEVEL =
  /(?<=[,;] )(?:[FCTMDEHP]|MU|M-U|Pr|Wiz|Ftr|Clr|Pal|Rgr|Drd|Thf?|[Ff]ighter|[Cc]leric|[Tt]hief|[Mm]agic-[Uu]ser) ?\d{1,2}[ ,;.]*$/;

const isInBrackets = (before: string): boolean => before.lastIndexOf('(') > before.lastIndexOf(')');

/** Cuts the first match off the end of a value, and makes it a stat of its own. */
function cut(stats: PlacedStat[], hosts: readonly Label[], pattern: RegExp, labelOf: (value: string) => Label): void {
  for (const stat of stats) {
    const match = hosts.includes(stat.label) ? pattern.exec(stat.value) : null;
    if (!match || isInBrackets(stat.value.slice(0, match.index)) || /^(?:hps?|hit )/i.test(match[0])) continue;
    stat.value = stat.value.slice(0, match.index);
    stats.push({ label: labelOf(match[0]), spelling: '', value: match[0], lead: '', line: stat.line });
    return;
  }
}

/** Finds the attacks and the save that some blocks give without a label: "HD 3 AC 6 1d4/1d4/1d8 F3 MV 12". */
export function withUnlabelledStats(block: Block): Block {
  const stats = block.stats.map((stat) => ({ ...stat }));
  const lacks = (...labels: Label[]): boolean => !stats.some(({ label }) => labels.includes(label));
  if (lacks('hd', 'level')) cut(stats, HOSTS, CLASS_AND_LEVEL, () => 'level');
  if (lacks('save')) cut(stats, [...HOSTS, 'damage', 'attacks'], SAVE, () => 'save');
  if (lacks('attacks', 'damage')) cut(stats, HOSTS, ATTACK, (value) => (/^\d*d\d/.test(value) ? 'damage' : 'attacks'));
  return { ...block, stats };
}
