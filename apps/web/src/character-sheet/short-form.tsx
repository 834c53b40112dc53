import type { JSX } from 'preact';
import type { CombatantSpec } from '../api/types.js';
import { Form, SubmitRow } from '../ui/index.js';
import { readSheet, SheetFields } from './sheet-fields.js';

/** The sheet's fields as a form of their own, folded away until they are asked for. */
export function ShortForm(props: {
  submitLabel: string;
  onSubmit: (sheet: CombatantSpec, form: HTMLFormElement) => void;
}): JSX.Element {
  return (
    <details>
      <summary>Or fill in a short form</summary>
      <Form class="stack" onSubmit={(data, form) => props.onSubmit(readSheet(data), form)}>
        <SheetFields />
        <SubmitRow>{props.submitLabel}</SubmitRow>
      </Form>
    </details>
  );
}
