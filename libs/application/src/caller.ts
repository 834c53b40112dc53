import type { Author } from '#engine';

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

/** Who is asking. */
export interface Caller {
  /** As the log names them. */
  readonly author: Author;
  /** Absent for the referee. */
  readonly link?: Link;
}

export const REFEREE: Caller = { author: { role: 'referee' } };

export const callerOf = (link: Link): Caller => ({ author: { role: 'player', name: link.name, link: link.id }, link });

export const roleOf = ({ link }: Caller): Role => link?.role ?? 'referee';
