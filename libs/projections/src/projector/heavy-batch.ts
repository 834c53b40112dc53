import { TimelineRevised } from '#engine';
import type { StoredEntry } from '#event-store';

const HEAVY_BYTES = 128 * 1024;
const HEAVY_ENTRIES = 200;

const KEPT = new RegExp(`"kept":(\\d+),"runs":.*"type":"${TimelineRevised.type}"`);

/** About how many entries must be counted to project this one: more than one only for a correction. */
const reachOf = ({ seq, text }: StoredEntry): number => seq - Number(KEPT.exec(text)?.[1] ?? seq);

/** Whether projecting these entries would hold up other requests. They are not parsed, since that may do so too. */
export const isHeavy = (entries: readonly StoredEntry[]): boolean =>
  entries.reduce((sum, { text }) => sum + text.length, 0) > HEAVY_BYTES ||
  entries.some((entry) => reachOf(entry) > HEAVY_ENTRIES);
