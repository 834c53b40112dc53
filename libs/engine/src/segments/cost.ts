import {
  type Action,
  type CommandOf,
  counted,
  defineEvent,
  updateCombatantState,
  type AnyCommand,
  nextUp,
  objection,
  type Objection,
  pass as plainPass,
  type Decision,
  raised,
  rule,
  type Rule,
  oneCombatant,
  cannotAct,
} from '../combat/index.js';
import type { Figure, Segments, SegmentsCombat } from './marks.js';
import { inBursts, untimely } from './rotations.js';

export const S5 = rule(
  'S5',
  '**Cost.** An action costs 1 segment unless a rule says otherwise: an attack, a shot, `move`, `wield` (never ' +
    'both in one), `other` (which may name more `segments`). One that costs more than is left is refused. † It ' +
    'takes effect at once. † `pass` costs 1; `pass {rest: true}` gives up all that are left.',
);

export interface Cost {
  readonly segments: number;
  /** The rule that sets it. */
  readonly rule: Rule;
}

export const ONE_SEGMENT: Cost = { segments: 1, rule: S5 };

/** `on` is the type of the command. */
export const SegmentSpent = defineEvent<{ actor: string; segments: number; left: number; on: string }, Segments>(
  'SegmentSpent',
  {
    describe: ({ actor, segments, left }) => `${actor} spends ${counted(segments, 'segment')}, and has ${left} left.`,
    apply: (combat, { actor, left }) => updateCombatantState(combat, actor, { segments: left }),
  },
);

function spend(play: Decision<Segments>, { id, marks }: Figure, { segments, rule: source }: Cost, on: string): void {
  const left = Math.max(0, marks.segments - segments);
  play.emit(SegmentSpent, source, { actor: id, segments, left, on }, [play.combat.initiative?.seq]);
  if (!inBursts(play.combat)) play.endTurn(id);
}

export function payForPass(play: Decision<Segments>, actor: Figure, how: 'once' | 'rest' | 'advance'): void {
  const givesUpAll = how === 'rest' || (how === 'advance' && inBursts(play.combat));
  spend(play, actor, givesUpAll ? { segments: actor.marks.segments, rule: S5 } : ONE_SEGMENT, 'pass');
}

export const pass: Action<Segments, CommandOf<'pass'>> = {
  ...(plainPass as Action<Segments, CommandOf<'pass'>>),
  choices: (combat) =>
    nextUp(combat).flatMap(({ id: actor, marks }) => {
      const once = { type: 'pass' as const, actor };
      return marks.segments > 1 ? [once, { ...once, rest: true }] : [once];
    }),
};

function tooCostly({ id, marks }: Figure, { segments }: Cost): Objection | undefined {
  if (segments <= marks.segments) return undefined;
  if (marks.segments === 0) return objection(S5, `${id} has no segment left`, 'It acts again next round.');
  const what = `That costs ${segments} segments, and ${id} has ${marks.segments} left`;
  return objection(S5, what, 'It may do something that costs less, or pass.');
}

/** A command that one combatant pays for in segments. */
interface Deed<C extends AnyCommand> extends Pick<
  Action<Segments, C>,
  'type' | 'aims' | 'targetObjection' | 'targetingKey' | 'rolls'
> {
  /** One segment unless given. */
  cost?(actor: Figure, command: C): Cost;
  /** What the rules have against it, its timing and its cost aside. */
  unfit?(actor: Figure, command: C): Objection | undefined;
  /** The forms of it worth offering to one in `next`, less `type` and `actor`. By default, the bare command. */
  forms?(actor: Figure): readonly Partial<C>[];
  /** Emits what happens, once it is paid for. */
  effect(play: Decision<Segments>, actor: Figure, command: C): void;
}

export function deed<C extends AnyCommand & { readonly actor: string }>(own: Deed<C>): Action<Segments, C> {
  const { type, aims, targetObjection, targetingKey, rolls } = own;
  const costOf = (actor: Figure, command: C): Cost => own.cost?.(actor, command) ?? ONE_SEGMENT;
  const choicesOf = (one: Figure): C[] =>
    (own.forms?.(one) ?? [{}]).map((form) => ({ type, actor: one.id, ...form }) as C);
  return {
    type,
    aims,
    targetObjection,
    targetingKey,
    rolls,
    objections(combat: SegmentsCombat, command) {
      const actor = oneCombatant(combat, command.actor);
      const cost = tooCostly(actor, costOf(actor, command));
      const bar = cannotAct(combat, actor);
      const timing = !bar && untimely(combat, actor);
      const unfit = own.unfit?.(actor, command);
      // Whoever has no segment left is in no step for that reason, which is the one to give.
      return actor.marks.segments === 0 ? raised(bar, cost, timing, unfit) : raised(bar, timing, unfit, cost);
    },
    choices: (combat) => nextUp(combat).flatMap(choicesOf),
    execute(play, command) {
      const actor = oneCombatant(play.combat, command.actor);
      spend(play, actor, costOf(actor, command), type);
      own.effect(play, actor, command);
    },
  };
}
