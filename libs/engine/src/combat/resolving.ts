import type { CommandOf } from './commands.js';
import { perform } from './decide.js';
import { defineEvent } from './fact.js';
import { idsOf, listOf, membersOf } from './names.js';
import { C11, type Decision } from './play.js';
import { reject } from './refusal.js';
import type { Action, AnyCommand } from './ruleset.js';
import { inWords } from './spelling.js';
import { winnerAmong } from './ending.js';
import { isAble, isUp } from './standing.js';
import { type Combat, type RulesetState, combatantById } from './state.js';
import { StepOpened } from './steps.js';
import { chooseMove } from './tactics.js';
import { phaseOf } from './turns.js';

/** One `resolve` stops here, since some fights cannot be won and an entry must stay of a size that can be stored. */
export const RESOLVE_LIMITS = { rounds: 100, events: 50_000 } as const;

type Resolve = CommandOf<'resolve'>;

export const TacticsTookOver = defineEvent<{ until: string; actors?: readonly string[] }>('TacticsTookOver', {
  describe: ({ until, actors }) =>
    `The server plays ${actors ? inWords(actors) : 'everyone'} to the end of the ${until === 'end' ? 'fight' : until}.`,
});

export const TacticsStopped = defineEvent<{ limit: keyof typeof RESOLVE_LIMITS; most: number }>('TacticsStopped', {
  describe: ({ limit, most }) =>
    `The server stops short, as one resolve plays at most ${most} ${limit}. Send it again to go on.`,
});

/** No two sides are up, and nobody felled in the open step has a blow left. */
export function isDecided(combat: Combat): boolean {
  const { combatants, step } = combat;
  if (step.simultaneous && step.next.some((id) => combatantById(combat, id).hp <= 0)) return false;
  return winnerAmong(combatants) !== null || !combatants.some(isUp);
}

/** What the server does next for these actors, or for all; nothing if it is up to someone else. */
function nextMove(combat: Combat, actors?: ReadonlySet<string>): AnyCommand | undefined {
  const due = actors ? combat.step.next.find((id) => actors.has(id)) : combat.step.next[0];
  if (due !== undefined) return chooseMove(combat, combatantById(combat, due));
  if (actors && combat.combatants.some((one) => isAble(one) && !actors.has(one.id))) return undefined;
  return { type: phaseOf(combat).closedBy ?? 'advance' };
}

/** Plays by tactics until `stop` says so or it is up to someone else, and gives the number of commands played. */
export function autoplay(play: Decision, stop: (combat: Combat) => boolean, actors?: ReadonlySet<string>): number {
  let moves = 0;
  for (; !stop(play.combat); moves++) {
    const move = nextMove(play.combat, actors);
    if (!move) break;
    play.dice.rollFor?.(play.combat.round, typeof move.actor === 'string' ? move.actor : move.type);
    perform(play, move);
  }
  return moves;
}

/** Plays a `resolve`, but not into a step that is `spokenFor`. */
export function resolveUntil(
  play: Decision,
  { until = 'step', actors: whom }: Resolve,
  spokenFor?: (combat: Combat) => boolean,
): void {
  const { round } = play.combat;
  const actors =
    whom === undefined ? undefined : new Set(listOf(whom).flatMap((id) => idsOf(membersOf(play.combat, id))));
  if ((until === 'end' && isDecided(play.combat)) || !nextMove(play.combat, actors)) return;
  play.emit(TacticsTookOver, C11, { until, ...(actors && { actors: [...actors] }) });

  let seen = play.events.length;
  const stop = (combat: Combat): boolean => {
    const newStep = play.events.slice(seen).some((event) => StepOpened.is(event));
    seen = play.events.length;
    if (newStep && (until === 'step' || spokenFor?.(combat))) return true;
    if (until === 'end' ? isDecided(combat) : combat.round > round) return true;
    const limit = seen > RESOLVE_LIMITS.events ? 'events' : combat.round >= round + RESOLVE_LIMITS.rounds && 'rounds';
    if (limit) play.emit(TacticsStopped, C11, { limit, most: RESOLVE_LIMITS[limit] });
    return limit !== false;
  };
  autoplay(play, stop, actors);
}

export const resolve: Action<RulesetState, Resolve> = {
  type: 'resolve',
  // Its rolls are named round/actor/roll/number, and are checked as they are used.
  rolls: (_, { dice = {} }) =>
    Object.keys(dice).map((name) =>
      /^\d+\/.+\/\d+$/.test(name)
        ? { name }
        : reject(`dice.${name}`, 'resolve rolls its own dice. To amend one, use the name in its event.'),
    ),
  execute: resolveUntil,
};
