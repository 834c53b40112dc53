import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './words.js';

interface FormProps {
  children: ComponentChildren;
  onSubmit: (data: FormData, form: HTMLFormElement) => void;
  onInput?: () => void;
  class?: string;
  /** The first field that wants filling takes the focus, whenever this value changes. */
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
    <label class={classes('field', props.wide && 'wide')}>
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

interface CheckProps {
  children: ComponentChildren;
  name?: string;
  value?: string;
  checked?: boolean;
  defaultChecked?: boolean;
  disabled?: boolean;
  onChange?: () => void;
}

export function Check({ children, ...input }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

export const textOf = (data: FormData, name: string): string => ((data.get(name) as string | null) ?? '').trim();

export const numberOf = (data: FormData, name: string): number | undefined =>
  textOf(data, name) === '' ? undefined : Number(textOf(data, name));

/** The items of a field that takes several, with commas between them. */
export const itemsOf = (data: FormData, name: string): string[] =>
  textOf(data, name)
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
