import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ReplayEntry } from '../api/types.js';

const DEBOUNCE_MS = 120;

interface Props {
  entries: readonly ReplayEntry[];
  position: number;
  onScrub: (position: number) => void;
}

/** The thumb follows a drag at once, but `onScrub` is debounced, because it loads a state from the server. */
export function TimelineSlider({ entries, position, onScrub }: Props): JSX.Element {
  const [dragged, setDragged] = useState<number>();
  useEffect(() => {
    if (dragged === undefined) return;
    if (dragged === position) return setDragged(undefined);
    const timer = setTimeout(() => onScrub(dragged), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [dragged, position]);
  const shown = dragged ?? position;
  return (
    <>
      <span class="slider-thumb" style={{ left: `${(shown / Math.max(1, entries.length - 1)) * 100}%` }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`entry ${entries[shown]?.seq}, round ${entries[shown]?.round}`}
        min={0}
        max={entries.length - 1}
        value={shown}
        onInput={(event) => setDragged(Number(event.currentTarget.value))}
      />
    </>
  );
}
