import { EVENT_TYPES, isBookkeeping, matchName, suggestName } from '#engine';
import { invalid } from '#input';
import type { Clues } from '../search/find.js';
import type { SearchInput } from './inputs.js';

const DAY = /(?<![\w-])\d{4}-\d\d-\d\d(?![\w-])/;
const DATE = /^(\d{4})(?:-(\d\d)(?:-(\d\d)([T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+ ]\d\d:\d\d)?)?)?)?$/i;

/** From when until just after when a year, month, day or moment lasts. Without an offset it is in local time. */
export function spanOf(typed: string, path: string): [number, number] {
  const [, year, month, day, time] = DATE.exec(typed) ?? [];
  const [y, m, d] = [Number(year), Number(month ?? 1) - 1, Number(day ?? 1)];
  // A + that was not escaped in a URL arrives as a space.
  const start = time ? Date.parse(typed.replace(/(?<=:\d.*) /, '+')) : new Date(y, m, d).getTime();
  if (Number.isNaN(start) || new Date(y, m, d).getMonth() !== m) {
    throw invalid(path, `"${typed}" is no date. Write it as 2026-03-14, 2026-03 or 2026-03-14T20:00Z.`);
  }
  if (time) return [start, start + 1];
  return [start, (day ? new Date(y, m, d + 1) : month ? new Date(y, m + 1) : new Date(y + 1, 0)).getTime()];
}

function typeNamed(typed: string): string {
  const told = EVENT_TYPES.filter((type) => !isBookkeeping({ type }));
  const type = matchName(typed, told);
  if (!type) throw invalid('type', `There is no event "${typed}" to search for. ${suggestName(typed, told)}`);
  return type;
}

export function cluesOf({ q, name, type, from, to, campaign, combat }: SearchInput): Clues {
  const day = q?.match(DAY)?.[0];
  const [dayStart, dayEnd] = day ? spanOf(day, 'q') : [0, Infinity];
  const since = from ? spanOf(from, 'from')[0] : -Infinity;
  const until = to ? spanOf(to, 'to')[1] : Infinity;
  if (since >= until) throw invalid('to', `"${to}" is before "${from}". Give the earlier date as "from".`);
  return {
    q: q?.replace(DAY, '').trim() || undefined,
    name,
    type: type && typeNamed(type),
    campaign,
    combat,
    since: Math.max(since, dayStart),
    until: Math.min(until, dayEnd),
  };
}
