import { compact, groupBy, partition, sumBy, uniq } from 'es-toolkit';
import {
  type Combat,
  type Combatant,
  CombatantDowned,
  CombatantLeft,
  CombatantStoodUp,
  ConditionSet,
  DamageDealt,
  displayName,
  foldEvents,
  type GameEvent,
  inWords,
  MoraleChecked,
  NoteMade,
  SaveRolled,
  SideSwitched,
  type Timeline,
  withRanges,
} from '#engine';
import { canFight } from '../carry-over/spoils.js';
import { wayOfLeaving } from './fight-ending.js';

/** A fight as far as anyone may read of it. */
export interface SeenFight {
  readonly timeline: Timeline;
  /** The combatants who are in view, by id. */
  readonly seen: ReadonlyMap<string, Combatant>;
  /** Those of an entry's events that a spectator gets. */
  readonly filter: (events: readonly GameEvent[]) => readonly GameEvent[];
}

/** What happened to one combatant. Those to whom the same happened in a round are told of together. */
interface Moment {
  readonly round: number;
  readonly who?: Combatant;
  /** A note has a line of its own. */
  readonly isNote?: true;
  /** The sentence, given the names of all concerned and whether those are several. */
  readonly tell: (names: string, plural: boolean) => string;
}

const does =
  (one: string, several: string): Moment['tell'] =>
  (names, plural) =>
    `${names} ${plural ? several : one}.`;

const LEAVING: Readonly<Record<string, Moment['tell']>> = {
  fled: does('flees', 'flee'),
  yielded: does('yields', 'yield'),
  withdrew: does('withdraws', 'withdraw'),
};

const isCharacter = (one?: Combatant): boolean => one?.sheet.character !== undefined;

/** A failed save mattered if it felled or afflicted someone, and a made one if it spared a character either. */
function saveMoment(
  { actor, against: kind, saved }: { actor: string; against: string; saved: boolean },
  one: Combatant,
  entry: readonly GameEvent[],
): Moment['tell'] | undefined {
  const against = kind === 'death' ? 'death or poison' : kind;
  const wound = entry.filter((event) => DamageDealt.is(event)).findLast(({ data }) => data.target === actor)?.data;
  const condition = entry.filter((event) => ConditionSet.is(event)).find(({ data }) => data.target === actor)
    ?.data.name;
  const falls = entry.some((event) => CombatantDowned.is(event) && event.data.target === actor);
  if (!saved) {
    const [is, are] = condition === undefined ? ['', ''] : [`, and is ${condition}`, `, and are ${condition}`];
    return falls || condition
      ? does(`fails a save against ${against}${is}`, `fail a save against ${against}${are}`)
      : undefined;
  }
  if (!isCharacter(one) || falls) return undefined;
  if (wound?.saved && wound.hp !== undefined && wound.hp <= wound.amount)
    return does(`stays up only by a save against ${against}`, `stay up only by a save against ${against}`);
  return wound?.saved ? undefined : does(`saves against ${against}`, `save against ${against}`);
}

function momentOf(
  { seen }: SeenFight,
  event: GameEvent,
  entry: readonly GameEvent[],
): Omit<Moment, 'round'> | undefined {
  if (NoteMade.is(event)) return { isNote: true, tell: () => event.data.note };
  const { actor, target = actor } = event.data as { actor?: string; target?: string };
  const who = seen.get(target ?? '');
  if (!who) return undefined;
  if (CombatantDowned.is(event)) {
    const by = seen.get(event.data.by ?? '');
    return { who, tell: by ? (names) => `${by.name} fells ${names}.` : does('falls', 'fall') };
  }
  const tell = ((): Moment['tell'] | undefined => {
    if (CombatantStoodUp.is(event)) return does('is up again', 'are up again');
    if (CombatantLeft.is(event)) return LEAVING[wayOfLeaving(event.data.reason)];
    if (SideSwitched.is(event))
      return does(`goes over to ${displayName(event.data.side)}`, `go over to ${displayName(event.data.side)}`);
    if (MoraleChecked.is(event) && !event.data.holds) return does('loses heart', 'lose heart');
    return SaveRolled.is(event) ? saveMoment(event.data, who, entry) : undefined;
  })();
  return tell && { who, tell };
}

/** How far the winner's hit points, of those who can fight, exceed all the others'. */
const leadOf = ({ combatants }: Combat, { seen }: SeenFight, winner: string): number =>
  sumBy(combatants, (one) => (seen.has(one.id) && canFight(one) ? one.hp * (one.side === winner ? 1 : -1) : 0));

/** The deed with which a winner who had been behind took the lead for good, by the index of its entry. */
function turningPoint(fight: SeenFight, winner: string): { index: number; by: Combatant } | undefined {
  const { timeline, seen } = fight;
  let combat = timeline.stateBefore(1);
  let behind = leadOf(combat, fight, winner) < 0;
  let turn: ReturnType<typeof turningPoint>;
  for (const [index, { events }] of timeline.effectiveEntries.entries()) {
    if (index === 0) continue;
    combat = foldEvents(combat, events);
    const lead = leadOf(combat, fight, winner);
    if (lead < 0) [behind, turn] = [true, undefined];
    if (lead <= 0 || !behind) continue;
    const doers = events.map(({ data }) => data as { by?: string; actor?: string });
    const by = doers.map((one) => seen.get(one.by ?? one.actor ?? '')).find((one) => one?.side === winner);
    [behind, turn] = [false, by && { index, by }];
  }
  return turn;
}

/** Says that a side was routed, if more than one of it fled or yielded and none of it fought on. */
function routs({ seen, timeline }: SeenFight): Moment[] {
  const leavings = timeline.effectiveEntries.flatMap(({ events }) => events.filter((event) => CombatantLeft.is(event)));
  return timeline.combat.sides.flatMap((side) => {
    const members = [...seen.values()].filter((one) => one.side === side);
    const gone = members.filter(({ left }) => left).map(({ id }) => id);
    const last = leavings.findLast(({ data }) => gone.includes(data.actor));
    if (!last || gone.length < 2 || members.some(canFight) || wayOfLeaving(last.data.reason) === 'withdrew') return [];
    return { round: last.round, tell: () => `It is a rout of ${displayName(side)}.` };
  });
}

/** The story of a fight: the lines for each round in which something mattered. */
export function storyOf(fight: SeenFight, winner: string | null): [round: number, text: string][] {
  const turn = winner === null ? undefined : turningPoint(fight, winner);
  const moments = fight.timeline.effectiveEntries.flatMap(({ events }, index) => {
    const shown = fight.filter(events);
    const own = shown.flatMap((event): Moment | [] => {
      const moment = momentOf(fight, event, shown);
      return moment ? { ...moment, round: event.round } : [];
    });
    if (turn?.index === index)
      own.push({ round: events[0]?.round ?? 1, tell: () => `${turn.by.name} turns the tide.` });
    return own;
  });
  const rounds = Object.entries(groupBy([...moments, ...routs(fight)], ({ round }) => round));
  return rounds.flatMap(([round, all]) => {
    const [notes, deeds] = partition(all, ({ isNote }) => isNote);
    const sentences = Object.values(groupBy(deeds, ({ tell }) => ` ${tell('', false)}`)).map((same) => {
      const concerned = uniq(same.flatMap(({ who }) => who ?? []));
      return same[0]?.tell(inWords(withRanges(concerned.map(({ name }) => name))), concerned.length > 1);
    });
    const lines = compact([...notes.map(({ tell }) => tell('', false)), sentences.join(' ')]);
    return lines.map((line): [number, string] => [Number(round), line]);
  });
}
