import { canonical, sha256 } from '#event-store';
import { Problem } from '#input';
import type { Caller } from '../caller.js';
import { newId } from '../log/ids.js';

/** Identifies a request that has an idempotency key: the hash of that key, and the hash of what was asked. */
export interface RequestSignature {
  readonly key: string;
  readonly digest: string;
}

/** Each sender has separate keys. They are stored as hashes, since a sender may put anything in them. */
const hashKey = ({ author }: Caller, key: string): string =>
  sha256(`${author.link ?? author.role}:${key}`).slice(0, 32);

/** The id of what a request creates. A repeat with the same key comes to the same id. */
export const idFor = (caller: Caller, idempotencyKey: string | undefined): string =>
  newId(idempotencyKey === undefined ? undefined : hashKey(caller, idempotencyKey));

export function signatureOf(
  caller: Caller,
  { idempotencyKey }: { readonly idempotencyKey?: string },
  request: unknown,
): RequestSignature | undefined {
  if (idempotencyKey === undefined) return undefined;
  return { key: hashKey(caller, idempotencyKey), digest: sha256(canonical(request)) };
}

export const keyReused = (): Problem =>
  new Problem(409, 'This Idempotency-Key came with another request before. Send that request, or use a new key.');
