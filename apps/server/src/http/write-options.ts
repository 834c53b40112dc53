import { ApiHeader } from '@nestjs/swagger';
import type { WriteOptions } from '#combats';
import { invalid, is, Optional } from '#input';
import type { ApiRequest } from './api-request.js';
import { documentedParam, queryDocs, readQuery } from './param.decorators.js';

const MAX_KEY_LENGTH = 255;

class DryRunInput {
  @Optional(is.flag, 'Show the outcome, and store nothing. Dice that are yet to be rolled are samples.')
  dryRun?: boolean;
}

export const etagOf = (seq: number): string => `"${seq}"`;

function readIdempotencyKey({ headers }: ApiRequest): string | undefined {
  const key = headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && key !== '' && key.length <= MAX_KEY_LENGTH)) return key;
  throw invalid('Idempotency-Key', `Idempotency-Key must be 1 to ${MAX_KEY_LENGTH} characters, such as a UUID.`);
}

export function readIfMatch({ headers }: ApiRequest): number | undefined {
  const tag = headers['if-match'];
  if (tag === undefined || tag === '*') return undefined;
  const seq = /^(?:W\/)?("?)(\d{1,9})\1$/.exec(tag)?.[2];
  if (seq === undefined) throw invalid('If-Match', 'If-Match must be the seq of one entry in quotes, such as "12".');
  return Number(seq);
}

/** Whether the request has `Prefer: return=minimal`, of RFC 7240. */
const prefersMinimal = ({ headers: { prefer } }: ApiRequest): boolean =>
  prefer !== undefined && /(^|,)\s*return\s*=\s*"?minimal"?\s*($|[,;])/i.test(String(prefer));

export const readWriteOptions = (request: ApiRequest): WriteOptions => ({
  idempotencyKey: readIdempotencyKey(request),
  dryRun: request.url.includes('?') ? readQuery(DryRunInput, request).dryRun : undefined,
  minimal: prefersMinimal(request),
});

const IDEMPOTENCY_KEY_DOCS = ApiHeader({
  name: 'Idempotency-Key',
  required: false,
  description: 'A request that is repeated with its key gets the first answer, and adds nothing.',
});

export const WRITE_OPTIONS_DOCS = [IDEMPOTENCY_KEY_DOCS, ...queryDocs(DryRunInput)];

export const PREFER_DOCS = ApiHeader({
  name: 'Prefer',
  required: false,
  description: 'With return=minimal, the answer leaves out the state.',
});

export const IF_MATCH_DOCS = ApiHeader({
  name: 'If-Match',
  required: false,
  description: 'The seq that the combat must be at, in quotes, as its ETag gives it.',
});

/** The `WriteOptions` that `Idempotency-Key` and `?dryRun` give. */
export const WriteOptionsParam = (): ParameterDecorator => documentedParam(readWriteOptions, ...WRITE_OPTIONS_DOCS);

/** The key alone, for a write that has no dry run. It refuses `?dryRun`, so that nobody writes by mistake. */
export const IdempotencyKey = (): ParameterDecorator =>
  documentedParam((request) => {
    refuseQuery(request);
    return readIdempotencyKey(request);
  }, IDEMPOTENCY_KEY_DOCS);

export function refuseQuery({ query }: ApiRequest): void {
  const [name] = Object.keys(query as object);
  if (name !== undefined) throw invalid(name.slice(0, 64), 'This route takes nothing after "?". Leave that part out.');
}
