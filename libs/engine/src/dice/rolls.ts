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
  dice: z
    .string()
    .optional()
    .describe(
      'All the dice, for a roll such as `1d8+1d6` or `4d6kh3`. `count` and `sides` are then of the first kind.',
    ),
  times: z.int().optional().describe('What `value` is multiplied by, before any modifier.'),
  faces: faces.optional().describe('Absent if several dice were entered as one number.'),
  value: z.int().describe('The sum or the kept dice, without modifiers.'),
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
export function describeRoll({ count, sides, keep, dice, times, faces, value, source, replaced }: Roll): string {
  if (count === 0) return '0';
  const summed = faces && dice?.includes('k') ? `${faces.join(', ')}, keeping ${value}` : (faces?.join('+') ?? value);
  const thrown = keep ? `${keep} of ${faces?.join(', ') ?? 'them'} is ${value}` : summed;
  const instead = replaced ? `, in place of the server's ${replaced.join(', ')}` : '';
  const named = dice ?? `${count > 1 ? count : ''}d${sides}`;
  return `[${WHOSE[source]}${named}: ${thrown}${instead}]${times === undefined ? '' : ` × ${times}`}`;
}
