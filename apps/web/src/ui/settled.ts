import { useEffect, useState } from 'preact/hooks';

/** A value that follows this one once it has stood still for so many milliseconds, or when it is set. */
export function useSettled<T>(value: T, patience: number): [T, (now: T) => void] {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), patience);
    return () => clearTimeout(timer);
  }, [value]);
  return [settled, settle];
}
