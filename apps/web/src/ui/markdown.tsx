import type { JSX } from 'preact';

const MARKS = /\\(.)|\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+)\*|`([^`]+)`/g;

/** The bold, italics, code and escapes of one line of Markdown. All else stays text. */
export function Inline({ text }: { text: string }): JSX.Element {
  const parts: (string | JSX.Element)[] = [];
  let end = 0;
  for (const { 0: all, 1: escaped, 2: bold, 3: italic, 4: code, index } of text.matchAll(MARKS)) {
    parts.push(text.slice(end, index));
    if (bold)
      parts.push(
        <strong>
          <Inline text={bold} />
        </strong>,
      );
    else if (italic)
      parts.push(
        <em>
          <Inline text={italic} />
        </em>,
      );
    else parts.push(escaped ?? <code>{code}</code>);
    end = index + all.length;
  }
  return <>{[...parts, text.slice(end)]}</>;
}

const cellsOf = (line: string): string[] =>
  line
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim());

function Block({ text }: { text: string }): JSX.Element {
  const lines = text.split('\n');
  const [, marks, title = ''] = /^(#+) (.*)$/.exec(text) ?? [];
  if (marks)
    return marks.length > 1 ? (
      <h3>
        <Inline text={title} />
      </h3>
    ) : (
      <h2>
        <Inline text={title} />
      </h2>
    );
  if (text.startsWith('- '))
    return (
      <ul class="facts">
        {lines.map((line, at) => (
          <li key={at}>
            <Inline text={line.replace(/^\s*- /, '')} />
          </li>
        ))}
      </ul>
    );
  if (!text.startsWith('|'))
    return (
      <p>
        <Inline text={text} />
      </p>
    );
  const [head = [], , ...rows] = lines.map(cellsOf);
  return (
    <table class="ledger">
      <thead>
        <tr>
          {head.map((cell, at) => (
            <th key={at}>
              <Inline text={cell} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, nth) => (
          <tr key={nth}>
            {row.map((cell, at) => (
              <td key={at}>
                <Inline text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The headings, lists, tables and paragraphs that the server writes. */
export const Blocks = ({ text }: { text: string }): JSX.Element => (
  <>
    {text
      .trim()
      .split(/\n{2,}/)
      .map((block, at) => (
        <Block key={at} text={block} />
      ))}
  </>
);
