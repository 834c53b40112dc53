import { useEffect } from 'preact/hooks';

/** Listens for as long as the component is mounted. The listener of the first render is kept throughout. */
export function useEventListener(target: EventTarget, type: string, listener: () => void): void {
  useEffect(() => {
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, []);
}
