import { CAMPAIGN_FORMS } from '#campaigns';
import { ARMOUR_SCALES } from '#engine';
import { commandExamples } from '../http/param.decorators.js';
import { anyObject, byId, fields, flag, listOf, named, number, orNull, text, whole } from '../http/schema-builders.js';

const characterStatus = {
  hp: whole(),
  slots: byId(whole(), 'The slots left, by spell.'),
  dead: flag(),
  uses: byId(whole(), 'The uses left, by weapon or spell.'),
  conditions: listOf(anyObject('As a combatant enters with it.')),
  xp: whole(),
  coins: whole(),
};

const CHARACTER = named('Character', {
  ...fields({
    id: text(),
    name: text(),
    level: number(),
    'maxHp?': whole(),
    'hp?': whole('A player gets the numbers of their own characters only.'),
    slots: characterStatus.slots,
    dead: characterStatus.dead,
    'uses?': characterStatus.uses,
    'conditions?': characterStatus.conditions,
    'xp?': whole(),
    'coins?': whole(),
    'hireling?': flag('They have half a share of the spoils.'),
    retired: flag(),
    fight: orNull(fields({ id: text(), name: text(), hp: whole('Their hit points there.') })),
  }),
  description: 'With the other fields of their sheet, as a combatant has them.',
  additionalProperties: true,
});

const fight = {
  id: text(),
  name: text(),
  startedAt: text(),
  status: text('open or ended.'),
  rounds: whole(),
  winner: orNull(text()),
  characters: listOf(text()),
  'hidden?': flag('For the referee: someone in it is hidden.'),
};

export const DISCREPANCY = named(
  'Discrepancy',
  fields({
    combat: text(),
    name: text(),
    seq: whole("The fight's last entry."),
    characters: listOf(
      fields({
        character: text(),
        text: text('What is different, and what accepting it would do.'),
        now: fields(characterStatus),
        ifAccepted: fields(characterStatus),
        laterFights: listOf(text(), 'Their fights since, which stay as they are.'),
      }),
    ),
  }),
);

const heading = { id: text(), name: text(), ruleset: text(), foundedAt: text() };

const campaign = {
  ...heading,
  seq: whole('Its last entry.'),
  'rules?': anyObject('Its own ruleset document, if it has one.'),
  options: anyObject(),
  dice: text(),
  'armour?': { ...text('The armour scale that the table reads.'), enum: ARMOUR_SCALES },
  deathAt: whole('A character who ends a fight with this many hit points or fewer is dead.'),
  timeZone: text('Where its days begin and end.'),
  characters: listOf(CHARACTER),
  bestiary: listOf(anyObject('As a fight takes a combatant.')),
  encounters: listOf(
    fields({
      name: text(),
      'notes?': text(),
      sides: listOf(anyObject('As it was prepared.')),
      fight: anyObject("The encounter against today's roster, for POST /combats and POST /simulations."),
    }),
    'The prepared encounters, which no link gets.',
  ),
  combats: listOf(fields(fight), 'The oldest first, without forks and archived fights.'),
  discrepancies: listOf(DISCREPANCY),
};

const events = listOf(
  fields({
    seq: whole(),
    at: text(),
    type: text(),
    text: text(),
    'character?': text(),
    'combat?': text(),
    'after?': fields({ hp: whole(), xp: whole(), coins: whole() }),
  }),
);

const combatTotals = { damageDealt: whole(), damageTaken: whole(), foesFelled: whole(), timesDown: whole() };

export const CAMPAIGN = named('Campaign', fields(campaign));

export const CAMPAIGN_ANSWER = named(
  'CampaignAnswer',
  fields({ ...campaign, events, 'dryRun?': flag('Nothing was stored.') }),
);

export const DAMAGED_CAMPAIGN = fields({ id: text(), detail: text('The cause and the cure.') });

export const CAMPAIGN_LIST = fields({
  campaigns: listOf(fields({ ...heading, characters: whole(), combats: whole() }), 'The newest first.'),
  'damaged?': listOf(DAMAGED_CAMPAIGN, 'The campaigns of this page that cannot be read, and are not set aside.'),
  cursor: orNull(text('Gives the next page.')),
});

export const HISTORY = fields({
  character: CHARACTER,
  'armour?': { ...text('The armour scale that the table reads.'), enum: ARMOUR_SCALES },
  timeZone: text(),
  totals: fields({ fights: whole(), ...combatTotals }),
  fights: listOf(fields({ ...fight, ...combatTotals })),
  events,
});

export const FIGHT_ENDING = fields({
  id: text(),
  name: text(),
  seq: whole(),
  status: text('open or ended. An open fight is summed up as if it ended now.'),
  rounds: whole(),
  campaign: orNull(text('The campaign that the fight counts for.')),
  sides: listOf(fields({ id: text(), name: text() })),
  winner: orNull(text()),
  suggestedWinner: orNull(text('The only side on which anyone can still fight.')),
  combatants: listOf(
    fields({
      id: text(),
      name: text(),
      side: text(),
      fate: text('standing, helpless, fell, fled, yielded or withdrew.'),
      xp: whole('The experience earned by overcoming this combatant.'),
    }),
  ),
  xp: whole('The experience earned in all.'),
  characters: listOf(
    fields({
      character: text(),
      name: text(),
      hp: whole(),
      dead: flag(),
      hireling: flag(),
      shares: number(),
      received: orNull(fields({ xp: whole(), coins: whole() })),
      conditions: listOf(text(), 'Those got in the fight and still there.'),
      kept: listOf(text(), 'Those of them that outlast it.'),
    }),
  ),
  spoils: orNull(fields({ coins: whole(), bonusXp: whole(), xpPerCoin: number() })),
});

export const IMPORTED = fields({
  id: text(),
  name: text(),
  combats: whole(),
  added: whole('How many entries were new here.'),
});

export const EXAMPLE_CAMPAIGN = {
  name: 'The Greywater Marches',
  ruleset: 'phased',
  characters: [{ id: 'aldo', class: 'fighter', level: 2, hp: 11, ac: 15, weapons: ['polearm', 'dagger'] }],
  bestiary: [{ id: 'goblin', hp: '1d8-1', descendingAc: 6, weapons: ['sword'] }],
};

export const EXAMPLE_COMMANDS = commandExamples(CAMPAIGN_FORMS);
