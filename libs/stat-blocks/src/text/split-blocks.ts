import { LIMITS } from '#engine';
import type { Label } from './stat-labels.js';
import type { Line } from './line.js';
import { plainLines } from './clean-lines.js';
import { isCore, type Stat, statsOf } from './split-stats.js';

export interface PlacedStat extends Stat {
  readonly line: number;
}

/** What the text says of one monster. */
export interface Block {
  readonly line: number;
  readonly title: string | undefined;
  readonly stats: PlacedStat[];
  readonly labels: Set<Label>;
}

interface Words extends Line {
  /** They stand on the line of the label that follows. */
  readonly inline?: boolean;
}

const REPEATABLE: readonly Label[] = ['special', 'aside', 'save'];
const LONGEST_VALUE = 1000;

const looksLikeName = ({ text, heading }: Line): boolean =>
  heading === true || (text.length <= 60 && text.split(' ').length <= 6 && !/[.,;!?]$|[:;] /.test(text));

/** Whether `text` carries on a value that the end of a line cut off. */
const carriesOn = (value: string, { text, inline }: Words): boolean =>
  (inline === true && !/^\p{Lu}[\p{L} ]*:/u.test(text)) ||
  /([,/+x]|\b(or|and|by|plus))$/.test(value.trim()) ||
  /^([([]|or |and |[\d ,]+$)/.test(text) ||
  value.lastIndexOf('(') > value.lastIndexOf(')');

/** Sorts pasted text into one block for each monster, and the prose that belongs to none. */
export function blocksOf(text: string): { blocks: Block[]; prose: Line[] } {
  const blocks: Block[] = [];
  const prose: Line[] = [];
  let waiting: Words[] = [];

  function settle(): void {
    const last = blocks.at(-1)?.stats.at(-1);
    let line = last?.line ?? 0;
    for (const words of waiting) {
      const wraps = last && !words.heading && words.number <= line + 1 && last.value.length < LONGEST_VALUE;
      if (wraps && carriesOn(last.value, words)) [last.value, line] = [`${last.value} ${words.text}`, words.number];
      else prose.push(words);
    }
    waiting = [];
  }

  function begins(stat: Stat, onItsLine: readonly Stat[]): boolean {
    const labels = blocks.at(-1)?.labels;
    if (!labels || waiting.some(({ heading }) => heading)) return true;
    if (isCore(stat.label) && labels.has(stat.label)) return true;
    const last = waiting.at(-1);
    if (!last) return false;
    if (last.inline) {
      const hasCore = onItsLine.filter(({ label }) => isCore(label));
      return /[:(]$/.test(last.text) ? hasCore.length > 0 : hasCore.some(({ label }) => labels.has(label));
    }
    const open = blocks.at(-1)?.stats.at(-1)?.value ?? '';
    return labels.has('ac') && labels.has('hd') && waiting.some((one) => looksLikeName(one) && !carriesOn(open, one));
  }

  function begin(line: number): void {
    const title = waiting.at(-1)?.inline
      ? waiting.at(-1)
      : (waiting.findLast(({ heading }) => heading) ?? waiting.findLast(looksLikeName));
    waiting = waiting.filter((words) => words !== title);
    settle();
    blocks.push({ line: title?.number ?? line, title: title?.text, stats: [], labels: new Set() });
  }

  for (const line of plainLines(text)) {
    const { stats, rest } = line.text.length > LIMITS.text ? { stats: [], rest: line.text } : statsOf(line.text);
    for (const stat of stats) {
      if (/[\p{L}\p{N}]/u.test(stat.lead)) waiting.push({ number: line.number, text: stat.lead, inline: true });
      if (begins(stat, stats)) begin(line.number);
      else settle();
      const block = blocks.at(-1) as Block;
      const repeated = block.labels.has(stat.label) && !REPEATABLE.includes(stat.label);
      block.stats.push({ ...stat, label: repeated ? 'special' : stat.label, line: line.number });
      block.labels.add(stat.label);
    }
    if (/[\p{L}\p{N}]/u.test(rest)) waiting.push({ ...line, text: rest.trim() });
  }
  settle();
  return { blocks, prose };
}
