import { type EventQuery, EVENTS_PER_PAGE, type Moment, type ReplayQuery } from '#combats';
import { is, Optional, Required } from '#input';

export class MomentInput implements Moment {
  @Optional(is.whole(0), 'As it stood after this entry, whatever was corrected later.') seq?: number;
  @Optional(is.whole(1), 'As this round opened.') round?: number;
  @Optional(is.whole(0), 'After this entry, in the fight as it now stands.') after?: number;
  @Optional(is.flag, "Add each combatant's sheet, in the fields that an edit takes.") sheets?: boolean;
}

export class EventsInput implements EventQuery {
  @Optional(is.whole(1), 'Only those of this round.') round?: number;
  @Optional(is.line, 'Only those of this combatant, group or side.') actor?: string;
  @Optional(is.id, 'Only those of this type.') type?: string;
  @Optional(is.flag, 'Add the superseded, and the events of the corrections themselves.') all?: boolean;
  @Optional(is.id, 'From the last page.') cursor?: string;
  @Optional(is.whole(1, EVENTS_PER_PAGE), `How many to a page; ${EVENTS_PER_PAGE} by default.`) limit?: number;
}

export class ReplayInput implements ReplayQuery {
  @Optional(is.whole(1), 'Only this round.') round?: number;
  @Optional(is.whole(0), 'The fight as it stood after this entry, whatever was corrected later.') seq?: number;
  @Optional(is.flag, 'Add what stood before each correction.') all?: boolean;
}

export class EntryInput {
  @Required(is.line, 'The combat.') id!: string;
  @Required(is.whole(0), 'The entry.') seq!: number;
}
