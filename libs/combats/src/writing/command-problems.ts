import { type Dropped, inWords, type Refusal } from '#engine';
import { Problem } from '#input';

/** Where a command stood in its request. */
export interface CommandPosition {
  /** Its place in a list of commands, from 0. */
  readonly index?: number;
}

const prefixOf = ({ index }: CommandPosition): string => (index === undefined ? '' : `Command ${index + 1}: `);

export function problemOf(refusal: Refusal, position: CommandPosition = {}): Problem {
  const detail = prefixOf(position) + refusal.detail;
  if (refusal.kind === 'limit') return new Problem(413, detail, position);
  if (refusal.kind === 'rule') {
    const { rule, needs, overridable, overrideWould, warning } = refusal;
    return new Problem(422, detail, {
      ...position,
      rule,
      ...(needs && { needs }),
      ...(overridable && { overridable }),
      ...(overrideWould && { overrideWould, warning }),
    });
  }
  const path = position.index === undefined ? refusal.path : `${position.index}.${refusal.path}`;
  return new Problem(400, detail, { ...position, errors: [{ path, message: refusal.detail }] });
}

/** Runs `work` for one command, and adds that command's position in its list to any `Problem` that it throws. */
export function atPosition<T>(position: CommandPosition, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Problem) || position.index === undefined) throw error;
    const errors = error.extras.errors?.map(({ path, message }) => ({ path: `${position.index}.${path}`, message }));
    const extras = { ...error.extras, ...position, ...(errors && { errors }) };
    throw new Problem(error.status, prefixOf(position) + error.message, extras);
  }
}

export function wouldDrop(dropped: readonly Dropped[], position: CommandPosition): Problem {
  const named = dropped.slice(0, 5).map(({ seq, rule }) => `${seq} (${rule})`);
  const which = inWords(dropped.length > named.length ? [...named, `${dropped.length - named.length} more`] : named);
  const detail =
    `This correction would drop ${dropped.length === 1 ? 'entry' : 'entries'} ${which}. ${dropped[0]?.detail} ` +
    'Send it with "drop": true to go ahead, or amend what would be dropped first.';
  return new Problem(409, prefixOf(position) + detail, { ...position, dropped });
}
