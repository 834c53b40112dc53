import { ApiHeader } from '@nestjs/swagger';
import type { WriteOptions } from '#combats';
import { invalid, is, Optional } from '#input';
import { parameter, queryNotes, readQuery } from './parameters.js';
import type { Request } from './request.js';

const LONGEST_KEY = 255;

class DryRunInput {
  @Optional(is.flag, 'Show the outcome, and store nothing. Dice that are yet to be rolled are samples.')
  dryRun?: boolean;
}

export const etagOf = (seq: number): string => `"${seq}"`;

function idempotencyKey({ headers }: Request): string | undefined {
  const key = headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && key !== '' && key.length <= LONGEST_KEY)) return key;
  throw invalid('Idempotency-Key', `Idempotency-Key must be 1 to ${LONGEST_KEY} characters, such as a UUID.`);
}

export function ifMatch({ headers }: Request): number | undefined {
  const tag = headers['if-match'];
  if (tag === undefined || tag === '*') return undefined;
  const seq = /^(?:W\/)?("?)(\d{1,9})\1$/.exec(tag)?.[2];
  if (seq === undefined) throw invalid('If-Match', 'If-Match must be the seq of one entry in quotes, such as "12".');
  return Number(seq);
}

export const termsOf = (request: Request): WriteOptions => ({
  idempotencyKey: idempotencyKey(request),
  dryRun: request.url.includes('?') ? readQuery(DryRunInput, request).dryRun : undefined,
});

const KEY_NOTE = ApiHeader({
  name: 'Idempotency-Key',
  required: false,
  description: 'A request that is repeated with its key gets the first answer, and adds nothing.',
});

export const TERMS_NOTES = [KEY_NOTE, ...queryNotes(DryRunInput)];

export const IF_MATCH_NOTE = ApiHeader({
  name: 'If-Match',
  required: false,
  description: 'The seq that the combat must be at, in quotes, as its ETag gives it.',
});

/** `Idempotency-Key` and `?dryRun`. */
export const OnTerms = (): ParameterDecorator => parameter(termsOf, ...TERMS_NOTES);

/** For a write that has no dry run, and so must refuse to be asked for one. */
export const IdempotencyKey = (): ParameterDecorator =>
  parameter((request) => (refuseQuery(request), idempotencyKey(request)), KEY_NOTE);

export function refuseQuery({ query }: Request): void {
  const [name] = Object.keys(query as object);
  if (name !== undefined) throw invalid(name.slice(0, 64), 'This route takes nothing after "?". Leave that part out.');
}
