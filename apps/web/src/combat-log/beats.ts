import type { EventView, ReplayEntry } from '../api/types.js';
import { notableEventsInRound } from './notable-events.js';

function beatName({ data: { phase, beat } }: EventView): string | undefined {
  if (typeof beat !== 'number') return undefined;
  return `${String(phase).startsWith('melee') ? 'Melee round' : 'Rotation'} ${beat}`;
}

/** By each entry's seq, the melee round or rotation in which its first line falls, such as "Melee round 2". */
export function beatsOf(entries: readonly ReplayEntry[], round: number): Map<number, string | undefined> {
  const beats = new Map<number, string | undefined>();
  let beat: string | undefined;
  for (const entry of entries) {
    for (const event of entry.events) {
      if (event.type === 'StepOpened') beat = beatName(event);
      else if (!beats.has(entry.seq) && notableEventsInRound({ ...entry, events: [event] }, round).length > 0)
        beats.set(entry.seq, beat);
    }
  }
  return beats;
}
