import { is, Optional, Required } from '#input';
import { type Link, LINK_ROLES } from './link.js';

export class LinkScopeInput {
  @Optional(is.id, 'The id of a combat. Give this or campaign.') combat?: string;
  @Optional(is.id, 'The id of a campaign, for all its combats.') campaign?: string;
}

export class LinkInput extends LinkScopeInput {
  @Required(is.oneOf(LINK_ROLES), 'A spectator watches. A player also declares and acts.') role!: Link['role'];
  @Optional(is.id, 'Whose link it is. The log names a player so; by default, after the characters.') name?: string;
  @Optional(is.ids, "A player's own: combatants or groups of the combat, or characters of the campaign.")
  characters?: string[];
  @Optional(is.id, 'For a spectator: the side whose numbers and secret declarations they see.') side?: string;
}
