const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select';
const HANDLES_ENTER = 'a, button, summary, input';

/** A key clicks the control whose `aria-keyshortcuts` names it, so a shortcut always does what its button does. */
export function installKeyboardShortcuts(): void {
  addEventListener('keydown', (event) => {
    const focused = event.target as HTMLElement;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isArrow = key.startsWith('Arrow');
    if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !isArrow)) return;
    if (key !== 'Escape' && focused.matches(TEXT_FIELDS)) return;
    if ((key === 'Enter' && focused.matches(HANDLES_ENTER)) || (isArrow && focused.matches('input'))) return;

    const scope = document.querySelector('dialog[open]') ?? document;
    const control = scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`);
    if (!control) return;
    event.preventDefault();
    // The focus is dropped, or a later Enter would press the control that was last clicked.
    focused.blur();
    control.click();
  });
}
