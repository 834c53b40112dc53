import type { ComponentChildren, JSX } from 'preact';
import { classNames } from '../utils/class-names.js';

const KEY_CAPS = new Map([
  ['Enter', '↵'],
  ['Escape', 'esc'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
]);

interface Props {
  children: ComponentChildren;
  onClick?: () => void;
  /** The keyboard shortcut that clicks the button. */
  hotkey?: string;
  primary?: boolean;
  quiet?: boolean;
  submit?: boolean;
  reset?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  /** Whether each click of a quick series counts. Only a button that stores nothing may say so. */
  repeatable?: boolean;
  label?: string;
  class?: string;
}

export function Button({ children, hotkey, ...props }: Props): JSX.Element {
  return (
    <button
      type={props.submit ? 'submit' : props.reset ? 'reset' : 'button'}
      class={classNames('button', props.primary && 'primary', props.quiet && 'quiet', props.class)}
      aria-keyshortcuts={hotkey}
      aria-pressed={props.pressed}
      aria-label={props.label}
      data-repeatable={props.repeatable}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      {hotkey && <kbd aria-hidden="true">{KEY_CAPS.get(hotkey) ?? hotkey}</kbd>}
      {children}
    </button>
  );
}
