import * as z from 'zod';
import { SAVE_KINDS } from '../commands/fight.js';
import { LIMITS } from '../rules/limits.js';
import { dice } from './value-schemas.js';

const whole = z.int().min(-LIMITS.number).max(LIMITS.number);
const amount = z.union([whole.min(0), dice]);

/** The fields of anything that allows a save. */
export const SAVE_FIELDS = { save: z.enum(SAVE_KINDS).optional(), saveModifier: whole.optional() };

export const savesSchema = z.union([whole, z.partialRecord(z.enum(SAVE_KINDS), whole)]);

/** The numbers that a condition may carry. */
export const conditionNumbersSchema = z.strictObject({
  attackBonus: whole.optional(),
  damageBonus: whole.optional(),
  acBonus: whole.optional().describe('Positive is harder to hit, whatever scale the table reads.'),
  saveBonus: whole.optional(),
  moraleBonus: whole.optional(),
  ongoingDamage: amount.optional(),
  ongoingHeal: amount.optional(),
});

export const conditionSchema = conditionNumbersSchema.extend({
  name: z
    .string()
    .min(1)
    .max(2 * LIMITS.id),
  rounds: amount.optional(),
  helpless: z.boolean().optional(),
});

export const effectSchema = z.union([conditionSchema, z.strictObject({ slays: z.literal(true) })]);
