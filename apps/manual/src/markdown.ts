export const code = (value: unknown): string => `\`${String(value)}\``;

export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const BANNER = '<!-- Written by `npm run docs:rules` from libs/engine. Edit the code there, not this page. -->';

export const page = (...blocks: readonly string[]): string => `${[BANNER, ...blocks].join('\n\n')}\n`;
