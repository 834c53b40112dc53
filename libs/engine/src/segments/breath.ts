import {
  badVictim,
  dealAreaDamage,
  selectCombatants,
  type CommandOf,
  type Dice,
  die,
  defineEvent,
  firmObjection,
  idsOf,
  inWords,
  updateCombatantState,
  objection,
  refuse,
  rule,
  oneCombatant,
} from '../combat/index.js';
import { deed } from './cost.js';
import type { Figure, Segments } from './marks.js';

export const S9 = rule(
  'S9',
  '**Breath** costs one segment per die (`count`), and the dice come out of a pool † that does not refill ' +
    'during the combat. † It needs no attack roll; `saved` is as in C7.',
);

/** `pool` is what is left in it afterwards. */
export const BreathLoosed = defineEvent<
  { actor: string; targets: readonly string[]; count: number; pool: number },
  Segments
>('BreathLoosed', {
  describe: ({ actor, targets, count, pool }) =>
    `${actor} breathes on ${inWords(targets) || 'nobody in sight'}, with ${count} of its dice, and has ${pool} left.`,
  apply: (combat, { actor, pool }) => updateCombatantState(combat, actor, { breath: pool }),
});

const breathDice = ({ sheet }: Figure, count: number): Dice => die(sheet.breath?.die ?? 1, count);

/** The most dice that it can breathe now. */
export const deepestBreath = ({ marks }: Figure): number => Math.min(marks.breath, marks.segments);

export const breathe = deed<CommandOf<'breathe'>>({
  type: 'breathe',
  cost: (_, { count }) => ({ segments: count, rule: S9 }),
  unfit({ id, sheet, marks }, { count }) {
    if (!sheet.breath)
      return firmObjection(S9, `${id} has no breath weapon`, 'Only one who enters with "breath" has one.');
    if (count <= marks.breath) return undefined;
    const instead = marks.breath > 0 ? `Give a count of at most ${marks.breath}.` : 'The pool does not refill.';
    return objection(S9, `${id}'s breath pool is down to ${marks.breath}`, instead);
  },
  forms: (actor) => Array.from({ length: deepestBreath(actor) }, (_, at) => ({ count: at + 1 })),
  aims: () => 'some',
  targetObjection: (combat, _, target) => badVictim(combat, target, S9),
  rolls: (combat, { actor, count }) => [{ name: 'damage', dice: breathDice(oneCombatant(combat, actor), count) }],
  effect(play, actor, { count, targets: named, saved }) {
    const targets = selectCombatants(play, named, (target) => badVictim(play.combat, target, S9));
    if (targets.length === 0)
      refuse(firmObjection(S9, 'The breath has no target', 'Name who is caught in it in "targets".'));
    const pool = Math.max(0, actor.marks.breath - count);
    play.emit(BreathLoosed, S9, { actor: actor.id, targets: idsOf(targets), count, pool }, [
      play.combat.initiative?.seq,
    ]);
    dealAreaDamage(play, S9, { actor: actor.id, with: 'breath', dice: breathDice(actor, count), targets, saved });
  },
});
