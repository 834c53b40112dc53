import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classNames } from '../utils/class-names.js';
import { Button } from './button.js';

interface FormProps {
  children: ComponentChildren;
  onSubmit: (data: FormData, form: HTMLFormElement) => void;
  onInput?: () => void;
  class?: string;
  /** Whenever this changes to a truthy value, the first empty field gets the focus, a required one if there is any. */
  focus?: unknown;
}

export function Form({ children, onSubmit, focus, ...props }: FormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const fields = form.current?.querySelectorAll<HTMLInputElement>('input:not([type=checkbox]), textarea') ?? [];
    const empty = [...fields].filter(({ value }) => value === '');
    if (focus) (empty.find(({ required }) => required) ?? empty[0] ?? fields[0])?.focus();
  }, [focus]);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (form.current) onSubmit(new FormData(form.current), form.current);
  };
  return (
    <form ref={form} onSubmit={submit} {...props}>
      {children}
    </form>
  );
}

export function Field(props: { label: ComponentChildren; wide?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <label class={classNames('field', props.wide && 'wide')}>
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

interface CheckboxProps {
  children: ComponentChildren;
  name?: string;
  value?: string;
  checked?: boolean;
  defaultChecked?: boolean;
  disabled?: boolean;
  onChange?: () => void;
}

export function Checkbox({ children, ...input }: CheckboxProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

export type SelectOption<T = string> = readonly [value: T, label: string];

export const selectOptions = (options: readonly SelectOption<string | number>[]): JSX.Element[] =>
  options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** A form's submit button, which keeps its own width in a `stack`. */
export const SubmitRow = (props: ComponentProps<typeof Button>): JSX.Element => (
  <div>
    <Button submit {...props} />
  </div>
);

export const formText = (data: FormData, name: string): string => ((data.get(name) as string | null) ?? '').trim();

export const formNumber = (data: FormData, name: string): number | undefined =>
  formText(data, name) === '' ? undefined : Number(formText(data, name));
