import * as z from 'zod';

const ROLL_SOURCES = ['server', 'seed', 'table', 'sample'] as const;

/** Where faces came from. A `sample` stands in for a server die in a dry run or a simulation. */
export type RollSource = (typeof ROLL_SOURCES)[number];

const faces = z.array(z.int()).readonly();

export const rollSchema = z.object({
  name: z.string().describe("The roll's name in a command's `dice`."),
  count: z.int(),
  sides: z.int(),
  keep: z.enum(['highest', 'lowest']).optional(),
  faces: faces.optional().describe('Absent if several dice were entered as one number.'),
  value: z.int().describe('The sum or the kept die, without modifiers.'),
  source: z.enum(ROLL_SOURCES),
  shared: z.boolean().optional().describe('The same throw was already used for another member of a group.'),
  replaced: faces.optional().describe("The server's faces that a correction replaced by this roll."),
});

export type Roll = Readonly<z.infer<typeof rollSchema>>;

/** One die that the server threw for a named roll. */
export interface Draw {
  readonly name: string;
  readonly sides: number;
  readonly face: number;
  readonly source: RollSource;
}

export interface Roller {
  readonly source: RollSource;
  face(sides: number): number;
}

const WHOSE: Record<RollSource, string> = { server: '', seed: 'seeded ', table: 'table ', sample: 'sample ' };

/** A roll as text, such as "[table 2d6: 3+4]". */
export function describeRoll({ count, sides, keep, faces, value, source, replaced }: Roll): string {
  if (count === 0) return '0';
  const thrown = keep ? `${keep} of ${faces?.join(', ') ?? 'them'} is ${value}` : (faces?.join('+') ?? value);
  const instead = replaced ? `, in place of the server's ${replaced.join(', ')}` : '';
  return `[${WHOSE[source]}${count > 1 ? count : ''}d${sides}: ${thrown}${instead}]`;
}
