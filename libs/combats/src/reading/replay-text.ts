import type { LazyReplay } from './replay-query.js';
import { type Passage, passagesOf } from './replay-passages.js';

/** Users' text on one line, with nothing in it that steers a terminal or turns the writing direction. */
export const oneLine = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Users' text as Markdown that shows just that text. Square brackets stay as they are unless they could make a link. */
export const asMarkdown = (text: string): string =>
  oneLine(text)
    .replace(/[\\`*_~|#$]|(?<=\])[([:]|(?<=:)\/(?=\/)|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .replace(/[<>&]/g, (mark) => ENTITIES[mark] ?? mark);

function markdownOf({ kind, text, seq }: Passage): string {
  const safe = asMarkdown(text);
  const forms = {
    title: `# ${safe}`,
    round: `\n## ${safe}`,
    phase: `\n### ${safe}\n`,
    paragraph: `\n${safe}`,
    entry: `- **${seq}** ${safe}`,
    detail: `  - ${safe}`,
  };
  return forms[kind];
}

function plainOf({ kind, text, seq }: Passage): string {
  const safe = oneLine(text);
  const forms = {
    title: safe,
    round: `\n${safe}`,
    phase: `  ${safe}`,
    paragraph: `  ${safe}`,
    entry: `${String(seq).padStart(7)}  ${safe}`,
    detail: `${' '.repeat(9)}${safe}`,
  };
  return forms[kind];
}

export function* replayMarkdown(replay: LazyReplay): Generator<string> {
  for (const passage of passagesOf(replay)) yield `${markdownOf(passage)}\n`;
}

export function* replayText(replay: LazyReplay): Generator<string> {
  for (const passage of passagesOf(replay)) yield `${plainOf(passage)}\n`;
}

export const replayAsMarkdown = (replay: LazyReplay): string => [...replayMarkdown(replay)].join('');

export const replayAsText = (replay: LazyReplay): string => [...replayText(replay)].join('');
