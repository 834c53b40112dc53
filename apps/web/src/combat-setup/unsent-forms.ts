import type { Failure } from '../api/problem-wording.js';

/** Objects if something is typed into a form within `container` and not yet submitted, and puts the focus on its button. */
export function checkUnsentForms(container: Element | null): Failure | undefined {
  const fields = [...(container?.querySelectorAll<HTMLInputElement>('form input[name]') ?? [])];
  const form = fields.find(({ value, defaultValue, type }) => type !== 'checkbox' && value !== defaultValue)?.form;
  const button = form?.querySelector<HTMLElement>('[type=submit]');
  if (!form || !button) return undefined;
  form.closest('details')?.setAttribute('open', '');
  button.focus();
  const name = new FormData(form).get('name') as string | null;
  return {
    message: `The form for ${name || 'a combatant'} is not finished. Press “${button.textContent}”, or empty it.`,
  };
}
