import type { Author, Combat, CombatView, Command, Correction, DecidedEntry, GameEvent, Timeline } from '#engine';

export const LINK_ROLES = ['player', 'spectator'] as const;

export type Role = 'referee' | (typeof LINK_ROLES)[number];

/** What the referee has let someone see and do. It has a `combat` or a `campaign`, never both. */
export interface Link {
  readonly id: string;
  readonly role: (typeof LINK_ROLES)[number];
  readonly name: string;
  readonly combat?: string;
  readonly campaign?: string;
  /** A player's own: combatants of the combat, or characters of the campaign's roster. */
  readonly characters: readonly string[];
  /** The side whose numbers and secret declarations a spectator sees. */
  readonly side?: string;
}

/** What one reader may know of a combat. Every answer and every feed is made from what this lets through. */
export interface CombatViewer {
  state(combat: Combat): CombatView;
  /** Of the events of one entry or one line. */
  events(events: readonly GameEvent[]): readonly GameEvent[];
  /** Of the command of one entry or one line. */
  command(entry: Pick<DecidedEntry, 'seq' | 'command' | 'events'>): DecidedEntry['command'] | undefined;
}

/** What a link may see of a combat, and send to it. */
export interface AccessPolicy {
  viewer(timeline: () => Timeline): CombatViewer;
  /** Gives the command as it is to be decided, or throws a `Problem`. */
  authorize(
    log: { readonly combat: Combat; timeline(): Timeline },
    command: Command | Correction,
    sending: { readonly revocable: boolean; readonly index?: number },
  ): Command;
}

/** Who is asking. */
export interface Caller {
  /** As the log names them. */
  readonly author: Author;
  /** Absent for the referee. */
  readonly link?: Link;
  readonly policy?: AccessPolicy;
}

export const REFEREE: Caller = { author: { role: 'referee' } };

export const roleOf = ({ link }: Caller): Role => link?.role ?? 'referee';
