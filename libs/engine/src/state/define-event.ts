import { groupBy } from 'es-toolkit';
import type { DataOf, Fields, SeenDataOf } from '../events/fields.js';
import { type Grammar, PLURAL, SINGULAR } from '../text/grammar.js';
import type { ReadingContext } from '../text/reading-context.js';
import type { RulesetState } from './combat-state.js';
import type { GameEvent } from './game-event.js';
import type { EventDefinition } from './ruleset.js';

type Parts<F extends Fields, S extends RulesetState> = EventDefinition<DataOf<F>, S, string, SeenDataOf<F>>;

type CommonParts<F extends Fields, S extends RulesetState> = Pick<
  Parts<F, S>,
  'about' | 'phrases' | 'bookkeeping' | 'apply'
>;

/** The wording of an event that can happen to many at once: the field that names one of them, and what is said of it. */
interface Clause<F extends Fields> {
  readonly subject: keyof F & string;
  /** In the plural it leaves out what differs for each, such as hit points, so that more of them share a clause. */
  predicate(data: SeenDataOf<F>, grammar: Grammar, context: ReadingContext): string;
}

type Sentences<F extends Fields> = Pick<Parts<F, RulesetState>, 'describe' | 'describeMany'>;

function sentencesOf<F extends Fields>(clause: Clause<F>): Sentences<F> {
  const say = (all: readonly SeenDataOf<F>[], context: ReadingContext): string => {
    const ids = all.map((data) => (data as Record<string, string>)[clause.subject]!);
    return `${context.names(ids)} ${clause.predicate(all[0]!, all.length > 1 ? PLURAL : SINGULAR, context)}`;
  };
  return {
    describe: (data, context) => `${say([data], context)}.`,
    describeMany(all, context) {
      const alike = Object.values(groupBy(all, (data) => ` ${clause.predicate(data, PLURAL, context)}`));
      return `${alike.map((group) => say(group, context)).join('; ')}.`;
    },
  };
}

/** Defines a type of event. The type of its data follows from its `fields`, each of which says who may see it. */
export function defineEvent<T extends string, F extends Fields, S extends RulesetState = RulesetState>(
  type: T,
  parts: { readonly fields: F } & CommonParts<F, S> & (Sentences<F> | Clause<F>),
): EventDefinition<DataOf<F>, S, T, SeenDataOf<F>> {
  const { about, fields, phrases, bookkeeping, apply } = parts;
  const { describe, describeMany } = 'subject' in parts ? sentencesOf(parts) : parts;
  const is = (event: GameEvent<unknown>): event is GameEvent<DataOf<F>, T> => event.type === type;
  return { type, about, fields, phrases, bookkeeping, describe, describeMany, apply, is };
}
