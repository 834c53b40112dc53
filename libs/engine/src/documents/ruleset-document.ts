import * as z from 'zod';
import { NO_DAMAGE, WEAPON_KINDS, WEAPON_SIZES } from '../commands/fight.js';
import { DICE_FORM, parseDice } from '../dice/notation.js';
import { LIMITS } from '../rules/limits.js';
import { EDITION } from './editions.js';
import { effectSchema, SAVE_FIELDS } from './effect-schemas.js';

const id = z.string().min(1).max(LIMITS.id);
const text = z.string().max(LIMITS.text);
const count = z.int().min(0).max(LIMITS.number);
const dice = z.string().refine((typed) => parseDice(typed) !== undefined, `Write ${DICE_FORM}.`);
const list = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> => z.array(item).max(200).readonly();

export const weaponSchema = z.strictObject({
  id,
  kind: z.enum(WEAPON_KINDS),
  size: z.enum(WEAPON_SIZES),
  twoHanded: z.boolean().optional(),
  reach: z.boolean().optional(),
  thrown: z.boolean().optional(),
  natural: z.boolean().optional(),
  toHit: z.int().min(-LIMITS.number).max(LIMITS.number).optional(),
  damageBonus: z.int().min(-LIMITS.number).max(LIMITS.number).optional(),
  countsAs: id.optional().describe('The listed weapon that it counts as in the rules.'),
  damage: z.union([dice, z.literal(NO_DAMAGE)]).optional(),
  segments: count.optional(),
  ...SAVE_FIELDS,
  effect: effectSchema.optional(),
  uses: count.optional(),
});

const listedWeaponSchema = weaponSchema.omit({ countsAs: true }).extend({
  otherNames: list(id).optional().describe('Names that stand for it when they are given alone.'),
  byNameOnly: z.boolean().optional().describe('An object with its id takes only `kind` and `thrown` from it.'),
});

export type ListedWeapon = z.infer<typeof listedWeaponSchema>;

const tablesSchema = z.strictObject({
  classWeapons: z.record(id, list(id)).optional().describe('P15: the listed weapons that each class may use.'),
  monsterAttack: list(z.strictObject({ upTo: z.number().min(0), bonus: z.int().min(-100).max(100) }))
    .optional()
    .describe(
      'For a stat block without THAC0: the attack bonus up to so many hit dice, in rising order. 2+1 counts as 2.5, ' +
        "and the last row holds for all above. Without the table, Delving Deeper's is used.",
    ),
  archery: list(z.strictObject({ rounds: list(count.min(1)), after: z.boolean() }))
    .optional()
    .describe('M13: by rank from 0, the melee rounds in which an archer shoots, and whether also after melee.'),
  segments: z
    .strictObject({ perLevel: z.number().min(0).max(10), atLeast: z.int().min(1).max(100) })
    .optional()
    .describe('S1: the segments that a round gives a combatant, rounded down.'),
  saves: list(
    z.strictObject({ level: count, death: count, wands: count, paralysis: count, breath: count, spells: count }),
  )
    .optional()
    .describe('C14: the saves of a sheet that gives none. Each row holds from its level on, and the levels rise.'),
  damageBySize: z
    .record(z.enum([...WEAPON_SIZES, 'natural']), z.strictObject({ oneHand: dice, twoHands: dice }))
    .optional()
    .describe('S6: the damage of a weapon that has no dice of its own.'),
});

/** Everything about a combat's rules that can differ from one combat to another. Each combat stores its own. */
export const rulesetDocumentSchema = z.strictObject({
  id,
  name: text,
  about: text,
  procedure: id.describe('The procedure that plays the rounds.'),
  edition: z.int().min(1).max(EDITION),
  options: z.record(id, z.union([z.boolean(), z.number(), text])),
  phases: list(z.strictObject({ id, name: text })).describe("The procedure's phases, in order. Any other stays empty."),
  weapons: list(listedWeaponSchema).describe('The weapons that a name alone stands for.'),
  tables: tablesSchema,
});

export type RulesetDocument = z.infer<typeof rulesetDocumentSchema>;

export type Tables = RulesetDocument['tables'];
