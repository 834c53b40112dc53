import { z } from 'zod';
import { COMBAT_FORMAT, LIMITS } from '#engine';
import { isId } from '../log/ids.js';

const count = z.int().nonnegative();
const text = z.string().refine(({ length }) => length <= LIMITS.text);
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const combatId = z.string().refine(isId);
const anyObject = z.object({});
const timestamp = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/)
  .refine((value) => !Number.isNaN(Date.parse(value)));
const draw = z.strictObject({ name: text, sides: count, face: count, source: text, seq: count.optional() });

/** A list that is not empty. `z.array` would make a complaint for each bad item, of which there may be millions. */
const listOf = (item: z.ZodType): z.ZodType =>
  z.custom((list) => Array.isArray(list) && list.length > 0 && list.every((one) => item.safeParse(one).success));

/** The fields of a stored entry. What lies inside its command, step and events is checked by deciding it again. */
const ENTRY_SCHEMA = z
  .strictObject({
    format: z.literal([1, COMBAT_FORMAT]),
    rules: z.literal(1).optional(),
    combat: combatId,
    seq: count,
    at: timestamp,
    by: z.strictObject({ role: z.enum(['referee', 'player']), name: text.optional(), link: text.optional() }),
    prev: hash.nullable(),
    salt: text.optional(),
    command: anyObject,
    step: anyObject.optional(),
    events: listOf(z.object({ type: z.string().regex(/^[A-Z]/), data: anyObject })),
    draws: listOf(draw).optional(),
    spent: count.min(1).optional(),
    counter: count.optional(),
    commit: hash.optional(),
    reveal: z.strictObject({ secret: hash, next: hash }).optional(),
    request: z.strictObject({ key: text, digest: hash, first: count }).optional(),
    forkOf: z.strictObject({ combat: combatId, seq: count, head: hash, after: count.optional() }).optional(),
  })
  .refine(({ format, rules }) => (format === 1) === (rules !== undefined), { path: ['rules'] });

/** The name of an entry's first field that is missing, malformed or unknown. */
export function firstInvalidField(fields: object): string | undefined {
  const issue = ENTRY_SCHEMA.safeParse(fields).error?.issues[0];
  if (!issue) return undefined;
  return issue.code === 'unrecognized_keys' && issue.path.length === 0 ? issue.keys[0] : String(issue.path[0]);
}
