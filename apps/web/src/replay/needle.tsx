import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ReplayEntry } from '../api/shapes.js';

const REST_MS = 120;

interface Props {
  entries: readonly ReplayEntry[];
  at: number;
  onScrub: (at: number) => void;
}

/** It follows the hand at once, and the rest of the page follows when the hand rests. */
export function Needle({ entries, at, onScrub }: Props): JSX.Element {
  const [held, setHeld] = useState<number>();
  useEffect(() => {
    if (held === undefined) return;
    if (held === at) return setHeld(undefined);
    const timer = setTimeout(() => onScrub(held), REST_MS);
    return () => clearTimeout(timer);
  }, [held, at]);
  const place = held ?? at;
  return (
    <>
      <span class="needle" style={{ left: `${(place / Math.max(1, entries.length - 1)) * 100}%` }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`entry ${entries[place]?.seq}, round ${entries[place]?.round}`}
        min={0}
        max={entries.length - 1}
        value={place}
        onInput={(event) => setHeld(Number(event.currentTarget.value))}
      />
    </>
  );
}
