const TYPING = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select';
const OWN_ENTER = 'a, button, summary, input';

/** A key presses the control that shows it, so no shortcut can differ from its button. */
export function listenForKeys(): void {
  addEventListener('keydown', (event) => {
    const focus = event.target as HTMLElement;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isArrow = key.startsWith('Arrow');
    if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !isArrow)) return;
    if (key !== 'Escape' && focus.matches(TYPING)) return;
    if ((key === 'Enter' && focus.matches(OWN_ENTER)) || (isArrow && focus.matches('input'))) return;

    const scope = document.querySelector('dialog[open]') ?? document;
    const control = scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`);
    if (!control) return;
    event.preventDefault();
    // Otherwise a later Enter would press whatever was last clicked.
    focus.blur();
    control.click();
  });
}
