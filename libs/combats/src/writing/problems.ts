import { type Dropped, inWords, type Refusal } from '#engine';
import { Problem } from '#input';

/** Where a command stood in its request. */
export interface CommandPosition {
  /** Its place in a list of commands, from 0. */
  readonly index?: number;
}

const prefixOf = ({ index }: CommandPosition): string => (index === undefined ? '' : `Command ${index + 1}: `);

export function problemOf(refusal: Refusal, where: CommandPosition = {}): Problem {
  const detail = prefixOf(where) + refusal.detail;
  if (refusal.kind === 'limit') return new Problem(413, detail, where);
  if (refusal.kind === 'rule') {
    const { rule, needs, overridable } = refusal;
    return new Problem(422, detail, { ...where, rule, ...(needs && { needs }), ...(overridable && { overridable }) });
  }
  const path = where.index === undefined ? refusal.path : `${where.index}.${refusal.path}`;
  return new Problem(400, detail, { ...where, errors: [{ path, message: refusal.detail }] });
}

/** Runs `work` for one command, and adds that command's position in its list to any `Problem` that it throws. */
export function atPosition<T>(where: CommandPosition, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Problem) || where.index === undefined) throw error;
    const errors = error.extras.errors?.map(({ path, message }) => ({ path: `${where.index}.${path}`, message }));
    const extras = { ...error.extras, ...where, ...(errors && { errors }) };
    throw new Problem(error.status, prefixOf(where) + error.message, extras);
  }
}

export function wouldDrop(dropped: readonly Dropped[], where: CommandPosition): Problem {
  const some = dropped.slice(0, 5).map(({ seq, rule }) => `${seq} (${rule})`);
  const which = inWords(dropped.length > some.length ? [...some, `${dropped.length - some.length} more`] : some);
  const detail =
    `This correction would drop ${dropped.length === 1 ? 'entry' : 'entries'} ${which}. ${dropped[0]?.detail} ` +
    'Send it with "drop": true to go ahead, or amend what would be dropped first.';
  return new Problem(409, prefixOf(where) + detail, { ...where, dropped });
}
