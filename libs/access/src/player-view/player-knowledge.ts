import { type Combat, type Combatant, CombatantJoined, normalizeId, SideSwitched, type Timeline } from '#engine';
import type { Link } from '../link.js';

/** Someone who has been in a combat, in any version of its log. */
interface Figure {
  /** Its group, and each side that it has been on. */
  readonly bands: Set<string>;
  readonly name: string;
  joinedHidden: boolean;
}

const censuses = new WeakMap<Timeline, { read: number; readonly figures: Map<string, Figure> }>();

/** Each entry is looked through once, however many readers there are. */
function figuresOf(timeline: Timeline): ReadonlyMap<string, Figure> {
  const census = censuses.get(timeline) ?? { read: 0, figures: new Map<string, Figure>() };
  const { figures } = census;
  for (const event of timeline.entries.slice(census.read).flatMap(({ events }) => events)) {
    if (SideSwitched.is(event)) figures.get(event.data.actor)?.bands.add(event.data.side);
    if (!CombatantJoined.is(event)) continue;
    const { actor, side, hidden, sheet } = event.data;
    const figure = figures.get(actor) ?? { bands: new Set(), name: sheet.name, joinedHidden: false };
    figure.bands.add(side).add(sheet.group ?? side);
    figure.joinedHidden ||= hidden;
    figures.set(actor, figure);
  }
  census.read = timeline.entries.length;
  censuses.set(timeline, census);
  return figures;
}

export function isOwn({ campaign, characters }: Link, { id, sheet }: Combatant): boolean {
  const name = campaign === undefined ? id : sheet.character;
  return name !== undefined && characters.some((own) => normalizeId(own) === normalizeId(name));
}

/** The combatants that a link sees, as they are now. */
export const seenBy = (link: Link, { combatants }: Combat): Combatant[] =>
  combatants.filter((one) => !one.hidden || isOwn(link, one));

const LETTER = /[\p{L}\p{N}]/u;

function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!LETTER.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  }
  return false;
}

/**
 * What the holder of a link may know of a combat. It is judged by how the fight stands now, also for its past: what
 * has come to light is open all the way back, and what a correction has hidden again is closed all the way back.
 */
export class PlayerKnowledge {
  readonly seq: number;
  /** The combatants that they play. */
  readonly own: ReadonlySet<string>;
  /** Those whose secret declarations they share. */
  readonly comrades: ReadonlySet<string>;
  /** Those whose numbers they know. */
  readonly familiar: ReadonlySet<string>;
  /** Combatants, and the groups and sides that have had one who is seen. */
  private readonly seen = new Set<string>();
  /** The ids and names of all the rest, folded. */
  private readonly unseen: readonly string[];
  private readonly now: Combat;

  constructor(
    link: Link,
    readonly timeline: Timeline,
  ) {
    this.seq = timeline.seq;
    this.now = timeline.combat;
    const present = seenBy(link, this.now);
    const own = present.filter((one) => isOwn(link, one));
    const sides = new Set([...own.map(({ side }) => side), link.side ?? []].flat().map(normalizeId));
    const comrades = present.filter(({ side }) => sides.has(normalizeId(side)));
    const onRoster = timeline.settings.campaign === undefined ? [] : present.filter(({ sheet }) => sheet.character);
    const ids = (some: readonly Combatant[]): Set<string> => new Set(some.map(({ id }) => id));
    this.own = ids(own);
    this.comrades = ids(comrades);
    this.familiar = ids(own.length > 0 ? comrades : [...comrades, ...onRoster]);

    const inView = ids(present);
    const [open, closed] = [new Set<string>(), new Set<string>()];
    for (const [id, { bands, name, joinedHidden }] of figuresOf(timeline)) {
      const isSeen = this.now.indexOf.has(id) ? inView.has(id) : !joinedHidden;
      if (isSeen) for (const one of [id, ...bands]) this.seen.add(one);
      for (const one of [id, name, ...bands]) (isSeen ? open : closed).add(normalizeId(one));
    }
    this.unseen = [...closed].filter((name) => !open.has(name));
  }

  /** Whether they know of this combatant, group or side. */
  readonly sees = (id: string): boolean => this.seen.has(id);

  /** Whether a text names anyone that they do not know of. */
  betrays(text: string): boolean {
    const folded = normalizeId(text);
    return this.unseen.some((name) => hasWord(folded, name));
  }

  /** Whether what is declared in this round and phase is still secret. */
  isSealed({ round, phase }: { readonly round: number; readonly phase: string }): boolean {
    const { ruleset, step } = this.now;
    if (ruleset.phases.find(({ id }) => id === phase)?.closedBy !== 'reveal') return false;
    return round > this.now.round || (round === this.now.round && step.phase === phase);
  }

  /** The winner as far as they can tell, since the true one would show whether someone hidden is up. */
  winnerOf({ combatants }: Combat): string | null {
    const up = new Set(
      combatants.filter(({ id, hp, left }) => hp > 0 && !left && this.sees(id)).map(({ side }) => side),
    );
    return up.size === 1 ? ([...up][0] as string) : null;
  }
}
