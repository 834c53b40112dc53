export type ReportRow = Readonly<Record<string, string | number | null>>;

type Sums<S extends string> = Readonly<Record<S, number>>;

export interface Figure<S extends string = string> {
  /** What a row is about. A row about a `combatant` also names its `character`. */
  readonly by: 'combatant' | 'weapon' | 'spell' | 'action' | 'ruleset';
  /** What is added up. The rows are in falling order of the first. */
  readonly sums: readonly S[];
  /** The columns, if they are not just the sums. */
  show?(sums: Sums<S>): ReportRow;
}

const figure = <S extends string>(parts: Figure<S>): Figure<S> => parts;

const ratio = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((1e4 * part) / whole) / 1e4;

export const REPORTS = {
  attacks: figure({
    by: 'combatant',
    sums: ['attacks', 'hits', 'hittingFaces'],
    show: ({ attacks, hits, hittingFaces }) => ({
      attacks,
      hits,
      expectedHits: hittingFaces / 20,
      hitRate: ratio(hits, attacks),
      expectedRate: ratio(hittingFaces, 20 * attacks),
    }),
  }),
  weapons: figure({
    by: 'weapon',
    sums: ['damage', 'attacks', 'hits'],
    show: ({ damage, attacks, hits }) => ({ attacks, hits, damage, meanDamage: ratio(damage, hits) }),
  }),
  fights: figure({
    by: 'ruleset',
    sums: ['fights', 'rounds', 'finished', 'finishedRounds'],
    show: ({ finishedRounds, ...sums }) => ({ ...sums, meanRounds: ratio(finishedRounds, sums.finished) }),
  }),
  initiative: figure({
    by: 'ruleset',
    sums: ['fights', 'won', 'ties'],
    show: ({ fights, won, ties }) => ({ fights, won, winRate: ratio(won, fights), ties }),
  }),
  spells: figure({ by: 'spell', sums: ['cast', 'interrupted', 'lost', 'misfired'] }),
  shots: figure({ by: 'combatant', sums: ['fired', 'hits', 'lost'] }),
  segments: figure({ by: 'action', sums: ['segments', 'times'] }),
  combatants: figure({
    by: 'combatant',
    // Three goblins are one fight for their group, and `present` gives each of them a row of its own within it.
    sums: ['damageDealt', 'damageTaken', 'foesFelled', 'timesDown', 'fights', 'present'],
    show: ({ fights, present, ...deeds }) => ({ fights: fights || present, ...deeds }),
  }),
};

export type ReportName = keyof typeof REPORTS;

export type SumOf<F extends ReportName> = (typeof REPORTS)[F]['sums'][number];

export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

/** `subject` holds a name, and for a combatant its character. */
export function rowOf(name: ReportName, [subject, character]: readonly string[], sums: readonly number[]): ReportRow {
  const shape: Figure = REPORTS[name];
  const named = Object.fromEntries(shape.sums.map((sum, index) => [sum, sums[index] ?? 0]));
  return {
    [shape.by]: subject || null,
    ...(shape.by === 'combatant' && { character: character || null }),
    ...(shape.show?.(named) ?? named),
  };
}

export const columnsOf = (name: ReportName): string[] => Object.keys(rowOf(name, [], []));
