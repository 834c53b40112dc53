export type Kind =
  | 'one'
  | 'many'
  | 'side'
  | 'weapon'
  | 'weapons'
  | 'spell'
  | 'phase'
  | 'until'
  | 'text'
  | 'number'
  | 'flag'
  | 'bySide'
  | 'pools';

/** A field of a command, as a blank in a form. */
export interface Blank {
  readonly name: string;
  readonly kind: Kind;
  readonly label: string;
  readonly required: boolean;
}

const may = (name: string, kind: Kind, label: string): Blank => ({ name, kind, label, required: false });
const must = (name: string, kind: Kind, label: string): Blank => ({ name, kind, label, required: true });

const actor = must('actor', 'one', 'Who');
const actors = must('actor', 'many', 'Who');
const victims = must('targets', 'many', 'Whom');
const targets = may('targets', 'many', 'Targets');
const saved = may('saved', 'many', 'Who saved');
const spell = may('spell', 'spell', 'Spell');
const weapon = may('weapon', 'weapon', 'Weapon');
const side = must('side', 'side', 'Side');
const amount = must('amount', 'number', 'Hit points');
const condition = must('name', 'text', 'Condition');
const strike = [actor, must('target', 'one', 'Target'), weapon, may('modifier', 'number', 'Modifier')];
const casting = [actor, spell, targets, saved];
const secret = may('private', 'flag', 'Keep the note from the players');

const BLANKS = new Map<string, readonly Blank[]>(
  Object.entries({
    attack: strike,
    shoot: strike,
    cast: casting,
    releaseSpell: casting,
    declare: [actors, must('action', 'text', 'Action'), spell, weapon, targets],
    rollInitiative: [
      may('bonus', 'bySide', 'Bonus dice'),
      may('penalty', 'bySide', 'Penalty dice'),
      may('modifier', 'bySide', 'Modifier'),
    ],
    move: [actor, may('wield', 'weapons', 'Takes in hand')],
    wield: [actor, must('weapons', 'weapons', 'Takes in hand')],
    other: [actor, may('segments', 'number', 'Segments'), may('note', 'text', 'What it does')],
    pass: [actors, may('rest', 'flag', 'For the rest of the round')],
    advance: [may('to', 'phase', 'To')],
    forfeitSpell: [actor, spell],
    holdSpell: [actor, spell, may('wield', 'weapons', 'Keeps in hand')],
    putBackSpell: [actor, spell],
    endMelee: [side],
    formPools: [side, must('pools', 'pools', 'Pools: one a line, with commas between its members')],
    battleCry: [actor, targets],
    breathe: [actor, must('count', 'number', 'Dice'), victims, saved],
    leave: [actors, may('reason', 'text', 'Why')],
    switchSide: [actor, side],
    unhide: [actors],
    damage: [amount, victims],
    heal: [amount, victims],
    condition: [condition, may('rounds', 'number', 'Rounds'), may('helpless', 'flag', 'Helpless'), victims],
    clearCondition: [condition, victims],
    roll: [must('roll', 'text', 'Dice, such as 2d6'), may('note', 'text', 'What for'), secret],
    note: [must('note', 'text', 'Note'), secret],
    resolve: [may('until', 'until', 'To the end of the'), may('actors', 'many', 'Only for')],
    reveal: [],
    checkMelee: [],
    join: [],
    end: [],
  }),
);

/** A command that is not listed takes an actor and no more. */
export const blanksOf = (type: string): readonly Blank[] => BLANKS.get(type) ?? [actor];
