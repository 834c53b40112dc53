import type { Caller } from '#combats';

export const LINK_ROLES = ['player', 'spectator'] as const;

export type Role = 'referee' | (typeof LINK_ROLES)[number];

/** What the referee has let someone see and do. A link has a `combat` or a `campaign`, never both. */
export interface Link {
  readonly id: string;
  readonly role: (typeof LINK_ROLES)[number];
  readonly name: string;
  readonly combat?: string;
  readonly campaign?: string;
  /** Whom a player plays: combatants of the combat, or characters on the campaign's roster. */
  readonly characters: readonly string[];
  /** The side whose numbers and secret declarations a spectator sees. */
  readonly side?: string;
}

/** A caller with the link that their token stands for. The referee has no link. */
export interface IdentifiedCaller extends Caller {
  readonly link?: Link;
}

export const roleOf = ({ link }: IdentifiedCaller): Role => link?.role ?? 'referee';
