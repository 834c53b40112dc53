import { COMMAND_DEFINITIONS } from '#input';
import { DISCREPANCY } from '../campaigns/campaigns.schemas.js';
import { commandExamples, type Examples } from '../http/param.decorators.js';
import { fields, flag, listOf, named, orNull, text, whole } from '../http/schema-builders.js';
import { EVENT, STATE } from './combat-queries.schemas.js';

const HP_AND_STATUS = orNull(fields({ hp: whole(), status: text() }));

export const ANSWER = named(
  'Answer',
  fields({
    id: text('The combat.'),
    seq: whole('Its last entry.'),
    events: listOf(EVENT),
    'state?': STATE,
    'dryRun?': flag('Nothing was stored.'),
    'changes?': listOf(
      fields({ id: text(), before: HP_AND_STATUS, after: HP_AND_STATUS }),
      'A correction: whose lot changed.',
    ),
    'discrepancies?': listOf(DISCREPANCY, 'A correction in a campaign: what it would mean for the roster.'),
    'revised?': listOf(whole(), 'A correction: the entries whose outcome is new.'),
    'dropped?': listOf(
      fields({ seq: whole(), rule: text(), detail: text() }),
      'A correction: the entries now refused.',
    ),
    'vanished?': listOf(whole(), 'A correction: passes and advances with nothing left to do.'),
    'skipped?': listOf(
      fields({ seq: whole(), round: whole(), phase: text(), actors: listOf(text()) }),
      'A correction: the steps that were passed over.',
    ),
  }),
);

export const EXAMPLE_FIGHT = {
  name: 'Ambush at the ford',
  ruleset: 'phased',
  sides: [
    {
      id: 'party',
      combatants: [
        { id: 'aldo', class: 'fighter', level: 2, hp: 11, ac: 15, attackBonus: 1, weapons: ['polearm', 'dagger'] },
        { id: 'mira', class: 'magic-user', hp: 4, ac: 10, weapons: ['dagger'], spells: [{ id: 'sleep' }] },
      ],
    },
    { id: 'raiders', combatants: [{ id: 'goblin', count: 3, hp: 4, descendingAc: 6, weapons: ['bow', 'sword'] }] },
  ],
};

export const EXAMPLE_COMMANDS: Examples = {
  ...commandExamples(COMMAND_DEFINITIONS),
  'a list': [{ type: 'declare', actor: 'mira', action: 'cast' }, { type: 'rollInitiative' }],
};
