const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select';
const HANDLES_ENTER = 'a, button, summary, input';
const TOGGLES = '[aria-pressed], [type=checkbox], .picker-row button';

/** A key clicks the control whose `aria-keyshortcuts` names it, so a shortcut always does what its button does. */
export function installKeyboardShortcuts(): void {
  // A control that was clicked keeps the focus, but the user does not mean it by a later Enter.
  let wasClicked = false;
  addEventListener('pointerdown', () => (wasClicked = true));
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') wasClicked = false;
    const focused = event.target as HTMLElement;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isArrow = key.startsWith('Arrow');
    if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !isArrow)) return;
    if (key !== 'Escape' && focused.matches(TEXT_FIELDS)) return;
    if (
      (key === 'Enter' && focused.matches(HANDLES_ENTER) && !(wasClicked && focused.matches(TOGGLES))) ||
      (isArrow && focused.matches('input'))
    )
      return;

    const scope = document.querySelector('dialog[open]') ?? document;
    const controls = [
      ...scope.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`),
    ];
    const control =
      controls.find(({ parentElement }) => focused.closest('form')?.contains(parentElement)) ?? controls[0];
    if (!control) return;
    event.preventDefault();
    // The focus is dropped, or a later Enter would press the control that was last clicked.
    focused.blur();
    control.click();
  });
}
