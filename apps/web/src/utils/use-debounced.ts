import { useEffect, useState } from 'preact/hooks';

/** Returns `value` once it has been unchanged for `delayMs`, and a setter that skips the wait. */
export function useDebounced<T>(value: T, delayMs: number): [T, (value: T) => void] {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), delayMs);
    return () => clearTimeout(timer);
  }, [value]);
  return [debounced, setDebounced];
}
