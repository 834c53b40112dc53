/** Two taps or two presses of Enter within this time are one slip of the finger. */
const DOUBLE_INPUT_MS = 350;
const SAME_SPOT_PX = 24;

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Some phones do not count taps in `detail`, so a second tap is known by its time and place. */
function repeatsClick(event: MouseEvent, previous: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY);
  const isQuickTap = event.timeStamp - previous.timeStamp < DOUBLE_INPUT_MS && distance < SAME_SPOT_PX;
  return event.detail > 1 || (isQuickTap && matchMedia('(pointer: coarse)').matches);
}

/**
 * Ignores the second half of a double click on a button, and of a double Enter. By then the page has often moved on,
 * so it would press whatever has taken the button's place. A button marked `data-repeatable` takes every click.
 */
export function installDoubleInputGuard(): void {
  let buttonClick: MouseEvent | undefined;
  let enterAt = -Infinity;

  const onClick = (event: MouseEvent): void => {
    // A click that a key or a script made has no `detail`.
    if (event.detail === 0) return;
    enterAt = -Infinity;
    if (buttonClick && repeatsClick(event, buttonClick)) return cancel(event);
    buttonClick = (event.target as Element).closest('button:not([data-repeatable]), a.button') ? event : undefined;
  };
  const onKey = (event: KeyboardEvent): void => {
    const isEnter = event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement);
    if (isEnter && (event.repeat || event.timeStamp - enterAt < DOUBLE_INPUT_MS)) return cancel(event);
    enterAt = isEnter ? event.timeStamp : -Infinity;
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
  addEventListener('input', () => (enterAt = -Infinity), { capture: true });
}
