import { type Attack, CombatantDowned, DamageDealt, type GameEvent, type Roll, roundsFought } from '#engine';
import type { Member, Standing } from '../combats/standing.js';
import { type ReportName, REPORTS, type SumOf } from './figures.js';
import { keyOf, type Tally } from './tally.js';

/** What each event adds to a combat's tally. A key there reads: figure, character, subject, and a combatant's kin. */

export interface Counting {
  readonly tally: Tally;
  readonly standing: Standing;
  readonly naturals: boolean;
  readonly sign: 1 | -1;
}

type Amounts<F extends ReportName> = Partial<Record<SumOf<F>, number>>;

function count<F extends ReportName>(
  { tally, sign }: Pick<Counting, 'tally' | 'sign'>,
  figure: F,
  member: Member | undefined,
  amounts: Amounts<F>,
  subject = '',
): void {
  const { by, sums } = REPORTS[figure];
  const about = by === 'combatant' ? keyOf(member?.id, member?.kin) : subject;
  const listed = sums.map((sum: SumOf<F>) => amounts[sum] ?? 0);
  tally.add(keyOf(figure, member?.character, about), listed, sign);
}

/** How many faces of the d20 would have hit. */
function hittingFaces({ roll, total, ac = 0 }: Attack, naturals: boolean): number {
  const faces = 21 - (ac - (total - roll.value));
  return naturals ? Math.min(19, Math.max(1, faces)) : Math.min(20, Math.max(0, faces));
}

function countAttack(counting: Counting, attack: Attack, shot: boolean): void {
  const actor = counting.standing.members.get(attack.actor);
  const hits = Number(attack.hit);
  count(counting, 'attacks', actor, { attacks: 1, hits, hittingFaces: hittingFaces(attack, counting.naturals) });
  count(counting, 'weapons', actor, { attacks: 1, hits }, attack.weapon);
  if (shot) count(counting, 'shots', actor, { fired: 1, hits });
}

function countFaces({ tally, sign }: Counting, { sides, faces, source, shared }: Roll, member?: Member): void {
  if (!faces?.length || shared) return;
  const sums = tally.at(keyOf('dice', member?.character, `${sides} ${source === 'table' ? 'table' : 'server'}`), sides);
  for (const face of faces) sums[face - 1] = (sums[face - 1] ?? 0) + sign;
}

function countHarm(counting: Counting, event: GameEvent): void {
  const { members } = counting.standing;
  if (DamageDealt.is(event)) {
    const { target, by = '', amount, roll, with: weapon } = event.data;
    const dealer = members.get(by);
    count(counting, 'combatants', members.get(target), { damageTaken: amount });
    if (dealer) count(counting, 'combatants', dealer, { damageDealt: amount });
    // Spells and breath roll once for all their targets, in an event of their own.
    if (dealer && roll) count(counting, 'weapons', dealer, { damage: amount }, weapon);
  } else if (CombatantDowned.is(event)) {
    const [target, feller] = [members.get(event.data.target), members.get(event.data.by ?? '')];
    count(counting, 'combatants', target, { timesDown: 1 });
    if (feller && feller.side !== target?.side) count(counting, 'combatants', feller, { foesFelled: 1 });
  }
}

export function countEvent(counting: Counting, event: GameEvent): void {
  const { type, data } = event;
  const doer = counting.standing.members.get((data.actor ?? data.caster ?? data.who ?? data.by) as string);
  const spell = data.spell as string | undefined;
  if (data.roll) countFaces(counting, data.roll as Roll, doer);
  switch (type) {
    case 'MeleeAttackMade':
    case 'ShotFired':
      return countAttack(counting, data as unknown as Attack, type === 'ShotFired');
    case 'ShotLost':
      return count(counting, 'shots', doer, { lost: 1 });
    case 'SpellCast':
      return count(counting, 'spells', doer, { cast: 1 }, spell);
    case 'SpellInterrupted':
      return count(counting, 'spells', doer, { interrupted: 1, lost: Number(data.slotLost) }, spell);
    case 'PutBackTried':
      return count(counting, 'spells', doer, { lost: Number(!data.slotReturned) }, spell);
    case 'SpellMisfired':
      return count(counting, 'spells', doer, { misfired: 1 }, spell);
    case 'SegmentSpent':
      return count(counting, 'segments', doer, { times: 1, segments: data.segments as number }, data.on as string);
    default:
      return countHarm(counting, event);
  }
}

/** What the fight as a whole adds: once, and once more for each character's own figures. */
export function countOutcome(
  tally: Tally,
  ruleset: string,
  { members, round, place, ended, winner, opening }: Standing,
): void {
  const counting = { tally, sign: 1 } as const;
  const finished = Number(ended || winner !== null);
  const rounds = roundsFought(round, place);
  const countFight = (member?: Member): void => {
    count(counting, 'fights', member, { fights: 1, rounds, finished, finishedRounds: finished * rounds }, ruleset);
    if (!opening || winner === null) return;
    const lead = opening.side === null ? { ties: 1 } : { fights: 1, won: Number(opening.side === winner) };
    count(counting, 'initiative', member, lead, ruleset);
  };
  countFight();
  const counted = new Set<string>();
  for (const member of members.values()) {
    const kin = keyOf(member.kin, member.character);
    const first = !counted.has(kin);
    counted.add(kin);
    count(counting, 'combatants', member, { fights: Number(first), present: 1 });
    if (first && member.character !== undefined) countFight(member);
  }
}
