import type { ComponentChildren, JSX } from 'preact';

const INLINE_SYNTAX = /\\(.)|\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+)\*|`([^`]+)`/g;

/** Renders the bold, italics, code and escapes of one line of Markdown. Everything else stays text. */
export function inlineMarkdown(text: string): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const match of text.matchAll(INLINE_SYNTAX)) {
    const [whole, escaped, bold, italic, code] = match;
    parts.push(text.slice(end, match.index));
    if (bold) parts.push(<strong>{inlineMarkdown(bold)}</strong>);
    else if (italic) parts.push(<em>{inlineMarkdown(italic)}</em>);
    else parts.push(escaped ?? <code>{code}</code>);
    end = match.index + whole.length;
  }
  return [...parts, text.slice(end)];
}

function tableRow(line: string, Cell: 'th' | 'td'): JSX.Element {
  const cells = line.split(/(?<!\\)\|/).slice(1, -1);
  return (
    <tr>
      {cells.map((cell) => (
        <Cell>{inlineMarkdown(cell.trim())}</Cell>
      ))}
    </tr>
  );
}

function block(text: string): JSX.Element {
  const lines = text.split('\n');
  const [, hashes, title = ''] = /^(#+) (.*)$/.exec(text) ?? [];
  if (hashes) return hashes.length > 1 ? <h3>{inlineMarkdown(title)}</h3> : <h2>{inlineMarkdown(title)}</h2>;
  if (text.startsWith('- ')) {
    const items = lines.map((line) => <li>{inlineMarkdown(line.replace(/^\s*- /, ''))}</li>);
    return <ul class="plain-list">{items}</ul>;
  }
  if (!text.startsWith('|')) return <p>{inlineMarkdown(text)}</p>;
  const [head = '', , ...rows] = lines;
  return (
    <table class="data-table">
      <thead>{tableRow(head, 'th')}</thead>
      <tbody>{rows.map((row) => tableRow(row, 'td'))}</tbody>
    </table>
  );
}

/** Renders the Markdown that the server writes: headings, lists, tables and paragraphs. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const blocks = text.trim().split(/\n{2,}/);
  return <>{blocks.map(block)}</>;
}
