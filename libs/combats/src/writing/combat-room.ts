import { type GivenCommand, LIMITS } from '#engine';
import { Problem } from '#input';
import type { Caller } from '../caller.js';
import type { CombatLog } from '../log/combat-log.js';

const MIB = 1024 * 1024;

/** What one link may store in one combat. */
export const LINK_SHARE = { entries: 5000, bytes: 8 * MIB } as const;
/** Links store nothing in a combat that is fuller than this, which leaves the rest to the referee. */
const FULL_FOR_LINKS = 0.8;

/** Throws if the combat has no room for a caller's commands. It goes by the stored log alone, so it tells of no die. */
export function checkRoom(log: CombatLog, { author }: Caller, commands: readonly GivenCommand[]): void {
  if (author.link !== undefined) return checkLinkShare(log, author.link, commands.length);
  // A full log still takes its end, which reveals the secret.
  if (log.size < LIMITS.combatBytes || commands.every(({ type }) => type === 'end')) return;
  throw new Problem(413, `A combat takes at most ${LIMITS.combatBytes / 1e6} MB. End it, and go on in a new one.`);
}

function checkLinkShare(log: CombatLog, link: string, count: number): void {
  if (Math.max((log.seq + count) / LIMITS.entries, log.size / LIMITS.combatBytes) > FULL_FOR_LINKS)
    throw new Problem(429, 'This combat is nearly full, so only the referee may add to it. Ask for a new one.');
  const { entries = 0, bytes = 0 } = log.storedByLink.get(link) ?? {};
  if (entries + count <= LINK_SHARE.entries && bytes < LINK_SHARE.bytes) return;
  const share = `${LINK_SHARE.entries} entries and ${LINK_SHARE.bytes / MIB} MiB`;
  throw new Problem(429, `A link may store ${share} in one combat. Ask the referee to enter this, or for a new link.`);
}
