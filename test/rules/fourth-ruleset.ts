import {
  type Action,
  badTarget,
  closeStep,
  type CommandOf,
  countOf,
  defineRuleset,
  die,
  firmly,
  isAble,
  notAtHand,
  outOfTurn,
  raised,
  rollInitiativeFor,
  rule,
  type Shape,
  sidesUp,
  single,
  strike,
  STRIKE,
  strikeChoices,
  strikeRolls,
  unable,
  weaponFor,
  wrongWeapon,
} from '#engine';

const T1 = rule('T1', '**Initiative.** Each round, each side rolls a d6.');
const T2 = rule('T2', '**Turns.** Highest first, each side takes its whole turn: one attack each, for a d6.');
const D6 = die(6);

const rollInitiative: Action<Shape, CommandOf<'rollInitiative'>> = {
  type: 'rollInitiative',
  objections: ({ step }) =>
    raised(step.phase !== 'initiative' && firmly(T1, 'Initiative has been rolled', 'Finish the round.')),
  rolls: ({ sides }) => sides.map((name) => ({ name, dice: D6 })),
  choices: () => [{ type: 'rollInitiative' }],
  carryOut(play) {
    for (const who of sidesUp(play.combat)) rollInitiativeFor(play, T1, { who, dice: D6 });
    closeStep(play);
  },
};

const attack: Action<Shape, CommandOf<'attack'>> = {
  type: 'attack',
  objections(combat, command) {
    const actor = single(combat, command.actor);
    const weapon = weaponFor(actor, command) ?? STRIKE;
    return raised(
      unable(combat, actor) ?? outOfTurn(combat, actor),
      wrongWeapon(actor, 'attack', weapon) ?? notAtHand(actor, weapon),
    );
  },
  aims: () => 'one',
  aim: badTarget,
  rolls: () => strikeRolls(D6),
  choices: (combat) => strikeChoices(combat, 'attack'),
  carryOut(play, command) {
    const actor = single(play.combat, command.actor);
    const target = single(play.combat, command.target, 'target');
    play.insist(raised(badTarget(play.combat, command, target)));
    strike(play, command, { rule: T2, actor, target, weapon: weaponFor(actor, command) ?? STRIKE, damage: D6 });
    play.finish(actor.id);
  },
};

export const turns = defineRuleset({
  id: 'turns',
  name: 'I go, you go',
  about: 'Each side rolls a d6 and takes its whole turn.',
  rules: [T1, T2],
  options: [],
  phases: [
    { id: 'initiative', name: 'initiative', closedBy: 'rollInitiative' },
    { id: 'turn', name: 'turn' },
  ],
  actions: [rollInitiative, attack],
  facts: [],
  freshSlate: {},
  freshMarks: () => ({}),
  nextStep({ combat }) {
    const countFor = ({ side }: { side: string }) => countOf(combat, side) ?? Infinity;
    const waiting = combat.combatants.filter((one) => isAble(one) && countFor(one) < (combat.step.count ?? Infinity));
    if (waiting.length === 0) return undefined;
    const count = Math.max(...waiting.map(countFor));
    const actors = waiting.filter((one) => countFor(one) === count);
    return { phase: 'turn', place: 1, count, actors, seats: [...new Set(actors.map(({ side }) => side))] };
  },
  seatOf: (_, { side }) => side,
  tactics: (_, { id }) => [{ type: 'attack', actor: id }],
});
