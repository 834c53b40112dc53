import type { EffectiveEntry, Timeline } from '#engine';

/** Caches each timeline's superseded entries by seq. `read` counts those that have been taken in. */
const versionCache = new WeakMap<Timeline, { read: number; readonly lines: Map<number, EffectiveEntry[]> }>();

/** Every version that an entry of play has had. */
export function versionsOf(timeline: Timeline, seq: number): EffectiveEntry[] {
  const past = versionCache.get(timeline) ?? { read: 0, lines: new Map<number, EffectiveEntry[]>() };
  for (const { line } of timeline.superseded.slice(past.read)) {
    const versions = past.lines.get(line.seq) ?? [];
    versions.push(line);
    past.lines.set(line.seq, versions);
  }
  past.read = timeline.superseded.length;
  versionCache.set(timeline, past);
  return [past.lines.get(seq) ?? [], timeline.effectiveEntry(seq) ?? []].flat();
}

/**
 * Whether words or a roll of an entry count as private. Once any version has been private, all are, also after the entry
 * is taken back. Only what the referee has put in force openly is shown, and `isInVersion` tells whether this is that.
 */
export function wasMadePrivate(
  timeline: Timeline,
  seq: number,
  isInVersion: (version: EffectiveEntry) => boolean,
): boolean {
  const isPrivate = ({ command }: EffectiveEntry): boolean => 'private' in command && command.private === true;
  if (!versionsOf(timeline, seq).some(isPrivate)) return false;
  const inForce = timeline.effectiveEntry(seq);
  return !inForce || isPrivate(inForce) || !isInVersion(inForce);
}
