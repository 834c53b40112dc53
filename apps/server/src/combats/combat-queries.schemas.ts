import { HEALTHS } from '#access';
import { DISPUTE_STATUSES } from '#combats';
import { ARMOUR_SCALES, CONDITION_BONUSES, TONES } from '#engine';
import type { Schema } from '#input';
import { anyObject, byId, fields, flag, listOf, named, number, orNull, text, whole } from '../http/schema-builders.js';

const ids = (description?: string): Schema => listOf(text(), description);

export const RULE = named(
  'Rule',
  fields({ id: text(), text: text(), 'ruling?': flag('The whole rule is our ruling (†).') }),
);

const AUTHOR = named('Author', fields({ role: text(), 'name?': text() }));

export const EVENT = named(
  'Event',
  fields({
    type: text('Such as ShotFired.'),
    seq: whole('Its entry.'),
    round: whole(),
    phase: text(),
    rule: text('The id of the rule behind it.'),
    text: text('A sentence for people.'),
    'line?': orNull(
      text('Where several events happen at once: one sentence for all in the first, and null in the others.'),
    ),
    data: anyObject(),
    'causes?': listOf(whole(), 'The earlier entries that led to it.'),
    'playersCanRead?': flag('For the referee, on a note or a reason: whether every link shows those words.'),
    'supersededBy?': whole('The correction that put an end to it.'),
  }),
);

const EFFECT = named(
  'Effect',
  fields({
    name: text(),
    tone: { ...text('Whether it helps or harms its bearer.'), enum: TONES },
    'roundsLeft?': whole('Counting this one. Without it, the condition lasts until it is cleared.'),
    'helpless?': flag(),
    ...Object.fromEntries(CONDITION_BONUSES.map((bonus) => [`${bonus}?`, whole()])),
    'ongoingDamage?': { anyOf: [whole(), text()] },
    'ongoingHeal?': { anyOf: [whole(), text()] },
  }),
);

const COMBATANT = named(
  'Combatant',
  fields({
    id: text(),
    name: text(),
    side: text(),
    'group?': text(),
    'level?': number(),
    'hp?': whole(),
    'maxHp?': whole(),
    'ac?': whole('Ascending, with its conditions counted in.'),
    'descendingAc?': whole('Given where the table reads the descending scale.'),
    'thac0?': whole('Given where the table reads the descending scale.'),
    'health?': { ...text('For a player or a spectator, who may not get the numbers.'), enum: HEALTHS },
    status: { ...text(), enum: ['up', 'down', 'left'] },
    'weapons?': ids(),
    wielding: ids(),
    'slots?': byId(whole(), 'Slots left, by spell.'),
    inHand: ids('Spells held in hand.'),
    conditions: ids(),
    'effects?': listOf(EFFECT, 'The same conditions in full.'),
    'uses?': byId(whole(), 'Uses left, by weapon or spell.'),
    'blowsLeft?': ids('The rest of a routine that it has begun.'),
    'morale?': whole(),
    'xp?': whole(),
    'notes?': text("The referee's alone."),
    'sheet?': anyObject('With ?sheets=true: the fields that an edit takes, and savesNeeded by kind.'),
    'declared?': anyObject(),
    'segments?': whole('segments: how many are left.'),
  }),
);

const OFFER = named(
  'Offer',
  fields({
    actors: ids('Who may give it; empty for a command without an actor.'),
    command: anyObject('The command, less its actor, targets and dice.'),
    'aims?': text(),
    'targets?': ids('The enemies at whom it may be aimed.'),
    'allies?': ids('The allies at whom it may be aimed.'),
    'blows?': ids("The blows left of the actor's routine, if the command is one of them."),
    'rolls?': listOf(
      fields({ name: text(), dice: text(), 'keep?': text(), 'byTargets?': flag('Each target rolls one.') }),
    ),
  }),
);

export const STATE = named(
  'State',
  fields({
    id: text(),
    name: text(),
    ruleset: text(),
    dice: text(),
    'sideDice?': byId(text(), 'Who rolls for each side that has dice of its own.'),
    armour: { ...text('The armour scale that the table reads.'), enum: ARMOUR_SCALES },
    options: anyObject(),
    status: { ...text(), enum: ['open', 'ended'] },
    seq: whole('Its last entry.'),
    round: whole(),
    phase: text(),
    simultaneous: flag(),
    next: ids('Who may still act in the open step.'),
    winner: orNull(text('The only side with anyone up, or the one that the referee named at the end.')),
    'meleeRound?': whole(),
    'rotation?': whole(),
    'count?': whole('The initiative count of the open step, under a procedure that is a document.'),
    'campaign?': text(),
    'forkOf?': fields({ combat: text(), seq: whole(), 'after?': whole() }),
    sides: ids(),
    initiative: listOf(fields({ who: text(), total: whole() })),
    combatants: listOf(COMBATANT),
    offers: listOf(OFFER, 'What may be done now.'),
    'due?': listOf(fields({ command: anyObject(), why: text() }), 'For the referee: commands not to forget.'),
  }),
);

export const EVENT_PAGE = fields({ events: listOf(EVENT), cursor: orNull(text('Gives the next page.')) });

const ENTRY = {
  seq: whole(),
  round: whole(),
  phase: text(),
  'command?': anyObject(),
  'playersCanRead?': flag("For the referee: whether every link shows the command's note."),
  events: listOf(EVENT),
};
const AUTHORSHIP = { at: { ...text(), format: 'date-time' }, by: AUTHOR };

const CORRECTION = named(
  'Correction',
  fields({
    seq: whole(),
    ...AUTHORSHIP,
    type: text(),
    'reason?': text(),
    about: listOf(whole(), 'The entries that it was about.'),
    round: whole(),
    withdrawn: flag(),
    events: listOf(EVENT),
    'before?': listOf(fields(ENTRY), 'What stood before it.'),
  }),
);

const DISPUTE = named(
  'Dispute',
  fields({
    seq: whole(),
    ...AUTHORSHIP,
    about: whole('The entry that is disputed.'),
    round: whole("That entry's round."),
    'reason?': text(),
    status: { ...text(), enum: DISPUTE_STATUSES },
    'answeredBy?': whole('The correction that answered it, or the entry that let it stand.'),
    events: listOf(EVENT),
  }),
);

export const DISPUTE_LIST = fields({ disputes: listOf(DISPUTE) });

export const RULES_SUMMARY = fields({
  id: text(),
  shipped: flag('Whether the rules are the shipped ones of that id, unchanged.'),
  differences: listOf(fields({ path: text(), 'played?': {}, 'shipped?': {} })),
  'note?': text('The differences in a sentence.'),
});

export const RULESET_DOCUMENT = named('RulesetDocument', anyObject('As GET /rulesets/schema describes it.'));

export const RULESET = named(
  'Ruleset',
  fields({
    id: text(),
    name: text(),
    about: text(),
    playsLike: listOf(text(), 'How a round goes, in a few words for each trait.'),
    phases: listOf(anyObject()),
    rules: listOf(RULE),
    options: listOf(fields({ id: text(), rule: text(), about: text(), default: {}, values: listOf({}) })),
    commands: listOf(text(), 'The commands that are its own.'),
    weapons: listOf(anyObject(), 'The listed weapons.'),
  }),
);

export const REPLAY = fields({
  id: text(),
  'round?': whole(),
  head: text("The hash of the log's last entry."),
  rules: RULES_SUMMARY,
  phases: listOf(fields({ id: text(), name: text() })),
  before: STATE,
  entries: listOf(fields({ ...ENTRY, ...AUTHORSHIP, 'correctedBy?': listOf(whole()) })),
  corrections: listOf(CORRECTION),
  disputes: listOf(DISPUTE),
  after: STATE,
});

const CAUSAL_LINK = fields({ seq: whole(), of: whole(), text: text() });

export const EXPLANATION = fields({
  ...ENTRY,
  ...AUTHORSHIP,
  inForce: flag(),
  text: listOf(text(), 'All of it, in sentences.'),
  rules: listOf(RULE),
  dice: listOf(anyObject(), 'Each roll, with its faces and where they came from.'),
  modifiers: listOf(fields({ value: whole(), code: text(), why: text(), rule: text(), to: text() })),
  causes: listOf(CAUSAL_LINK, 'The chain of earlier entries. Each led to the entry "of".'),
  effects: listOf(CAUSAL_LINK, 'Later entries that this one led to.'),
  corrections: listOf(CORRECTION),
  disputes: listOf(DISPUTE),
  uncast: listOf(fields({ seq: whole(), text: text() }), 'Why a spell that it declares never went off.'),
});
