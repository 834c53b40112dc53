import type { JSX } from 'preact';
import type { Rule } from '../api/types.js';
import { inlineMarkdown } from './markdown.js';

/** Shows a rule's ID and title, and expands to show its text. */
export function RuleNote({ rule, open }: { rule: Rule; open?: boolean }): JSX.Element {
  return (
    <details class="rule-note" open={open}>
      <summary>
        <span class="rule-id">
          {rule.id}
          {rule.ruling && '†'}
        </span>{' '}
        {rule.title}
      </summary>
      <p>{inlineMarkdown(rule.text)}</p>
      {(rule.ruling || rule.text.includes('†')) && <p class="muted">† Our ruling, where the source is silent.</p>}
    </details>
  );
}
