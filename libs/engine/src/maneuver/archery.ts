import {
  type Art,
  defineEvent,
  firmObjection,
  inWords,
  isUp,
  type Objection,
  type Decision,
  rule,
} from '../combat/index.js';
import type { Figure, Maneuver } from './marks.js';
import type { Moment } from './phases.js';
import { isShot, noMissile } from './speeds.js';

export const M13 = rule(
  'M13',
  '**Archery.** One who declared `shoot` shoots by the rank of their active ranged art (the `art` declared, ' +
    'else their best). Rank † 0 or 1: before melee. 2: before and after. 3: before, round 3, after. 4: before, ' +
    'rounds 2 and 4, after. 5 † or more: before, rounds 1, 3 and 6, after. *Before* is `immediate`; *after* is ' +
    '`afterMelee`, a simultaneous step, † with or without a melee. A shot whose round is not fought is lost. † A ' +
    "shot in a melee round replaces that round's attack; the archer may be in the melee or outside it. † Each " +
    'shot needs the weapon in hand, and passing one costs no other. † A `throw` is one shot, before.',
);

/** The shots that follow the one before melee. */
interface LaterShots {
  readonly rounds: readonly number[];
  readonly after: boolean;
}

const NONE: LaterShots = { rounds: [], after: false };

const BY_RANK: readonly LaterShots[] = [
  NONE,
  NONE,
  { rounds: [], after: true },
  { rounds: [3], after: true },
  { rounds: [2, 4], after: true },
  { rounds: [1, 3, 6], after: true },
];

export const ShotLost = defineEvent<{ actor: string; meleeRound: number }, Maneuver>('ShotLost', {
  describe: ({ actor, meleeRound }) => `${actor} loses the shot of melee round ${meleeRound}, which is not fought.`,
});

export const rangedArts = ({ sheet }: Figure): Art[] => (sheet.arts ?? []).filter(({ ranged }) => ranged);

export function notRanged(actor: Figure, art: string | undefined): Objection | undefined {
  const ranged = rangedArts(actor).map(({ id }) => id);
  if (art === undefined || ranged.includes(art)) return undefined;
  const instead = ranged.length > 0 ? `Name ${inWords(ranged, 'or')}, or leave art out.` : 'Leave art out.';
  return firmObjection(M13, `${art} is not a ranged art`, instead);
}

function laterShots(one: Figure): LaterShots {
  if (one.declared?.action !== 'shoot' || !one.sheet.arts) return NONE;
  const { art } = one.declared;
  const rank = Math.max(0, ...rangedArts(one).map(({ id, rank }) => (art === undefined || id === art ? rank : 0)));
  return BY_RANK[Math.min(rank, BY_RANK.length - 1)] ?? NONE;
}

/** Its declaration gives it a shot in this step. */
export function isShotDue(one: Figure, { phase, beat }: Moment): boolean {
  if (!isShot(one.declared?.action)) return false;
  if (phase === 'melee') return laterShots(one).rounds.includes(beat ?? 0);
  return phase === 'immediate' || (phase === 'afterMelee' && laterShots(one).after);
}

/** A shot is due, and it has the weapon in hand. */
export const hasShot = (one: Figure, moment: Moment): boolean =>
  one.declared !== null && isShotDue(one, moment) && !noMissile(one, one.declared);

/** "before melee, in melee round 3 and after melee". */
export function shotsInWords(one: Figure): string {
  const { rounds, after } = laterShots(one);
  const during = `in melee round${rounds.length > 1 ? 's' : ''} ${inWords(rounds)}`;
  if (!after) return 'once, before melee';
  return rounds.length > 0 ? `before melee, ${during}, and after melee` : 'before and after melee';
}

/** Once the fighting is over, tells of each shot whose round never came. */
export function loseShots(play: Decision<Maneuver>, fought: number): void {
  const { combatants, initiative } = play.combat;
  for (const one of combatants) {
    if (!isUp(one) || one.turned) continue;
    for (const meleeRound of laterShots(one).rounds) {
      if (meleeRound <= fought) continue;
      play.emit(ShotLost, M13, { actor: one.id, meleeRound }, [one.declared?.seq, initiative?.seq]);
    }
  }
}
