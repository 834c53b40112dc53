import { rulesetNamed, RULESETS } from '#engine';
import { is, Optional } from '#input';
import type { Scope } from '../analytics/totals.js';
import type { CombatFilter } from '../combats/combat-list.js';
import { timeZone } from './time-zone.js';

export const COMBATS_PER_PAGE = 50;
export const ROUNDS_PER_PAGE = 20;

/** A shipped ruleset's id in any letter case, or the id of a table's own document. */
const rulesetId = is.either(
  (typed) => typeof typed === 'string' && !!rulesetNamed(typed),
  is.oneOf(RULESETS.map(({ id }) => id)),
  is.id,
  "a ruleset's id",
);

export class ListInput implements CombatFilter {
  @Optional(is.id, 'Only those of this campaign.') campaign?: string;
  @Optional(is.oneOf(['open', 'ended']), 'Only the open, or only the ended.') status?: 'open' | 'ended';
  @Optional(rulesetId, 'Only those under this ruleset.') ruleset?: string;
  @Optional(is.flag, 'The archived combats, in place of the others.') archived?: boolean;
  @Optional(is.whole(1, 1000), `How many to a page; ${COMBATS_PER_PAGE} by default.`) limit?: number;
  @Optional(is.id, 'From the last page.') cursor?: string;
}

export class SearchInput {
  @Optional(is.textUpTo(200), 'Words that the round must all hold, anywhere. One such as 2026-03-14 is a day.')
  q?: string;
  @Optional(is.textUpTo(200), "A combatant's id or name, or the combat's name.") name?: string;
  @Optional(is.id, 'A type of event, such as SpellInterrupted.') type?: string;
  @Optional(is.id, 'The first day, month or moment: 2026-03-14, 2026-03 or 2026-03-14T20:00Z.') from?: string;
  @Optional(is.id, 'The last day, month or moment.') to?: string;
  @Optional(timeZone, "Where days begin and end; by default the campaign's zone, else the server's.") timeZone?: string;
  @Optional(is.id, 'Only in this campaign.') campaign?: string;
  @Optional(is.id, 'Only in this combat, which may be a fork or archived.') combat?: string;
  @Optional(is.whole(1, 100), `How many to a page; ${ROUNDS_PER_PAGE} by default.`) limit?: number;
  @Optional(is.id, 'From the last page.') cursor?: string;
}

export class ScopeInput implements Scope {
  @Optional(is.id, 'Only this combat, which may be a fork or archived.') combat?: string;
  @Optional(is.id, 'Only this campaign.') campaign?: string;
  @Optional(is.reference, 'Only this character, of the campaign or the combat.') character?: string;
}
