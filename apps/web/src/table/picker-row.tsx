import type { ComponentChildren, JSX } from 'preact';

/** One row of the turn panel: a short caption, such as "Who" or "At", and the buttons to pick from. */
export function PickerRow(props: { label: string; caption: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="picker-row" role="group" aria-label={props.label}>
      <span class="caption">{props.caption}</span>
      <div class="row tight">{props.children}</div>
    </div>
  );
}
