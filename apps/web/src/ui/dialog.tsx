import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.js';

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const preferred = element?.querySelector<HTMLElement>('[autofocus], [required]:invalid');
    (preferred ?? element?.querySelector<HTMLElement>('input, select, textarea'))?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="panel" aria-label={props.title} onCancel={props.onClose}>
      <div class="heading">
        <h2>{props.title}</h2>
        <Button quiet hotkey="Escape" onClick={props.onClose}>
          Close
        </Button>
      </div>
      {props.children}
    </dialog>
  );
}
