import type { JSX } from 'preact';
import type { Rule } from '../api/shapes.js';
import { Inline } from './markdown.js';

/** A rule by its ID and title, which opens to its text. */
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
      <p>
        <Inline text={rule.text} />
      </p>
      {(rule.ruling || rule.text.includes('†')) && <p class="muted">† Our ruling, where the source is silent.</p>}
    </details>
  );
}
