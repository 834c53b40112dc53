import type { Tables } from '../tables.js';

export interface CombatSummary {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly status: 'open' | 'ended';
  readonly round: number;
  readonly seq: number;
  readonly winner: string | null;
  readonly campaign: string | null;
  readonly forkOf: { readonly combat: string; readonly seq: number } | null;
  readonly archived: boolean;
  /** Its log cannot be read past `seq`. */
  readonly damaged: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
}

export interface CombatFilter {
  readonly campaign?: string;
  readonly status?: CombatSummary['status'];
  readonly ruleset?: string;
  readonly archived?: boolean;
}

export interface CombatPage {
  readonly combats: readonly CombatSummary[];
  /** Gives the next page; null on the last. */
  readonly cursor: string | null;
}

const parsed = ({ summary }: { summary: string }): CombatSummary => JSON.parse(summary) as CombatSummary;

export const summaryOf = (tables: Tables, id: string): CombatSummary | undefined =>
  tables.all<{ summary: string }>('select summary from combats where id = ?', id).map(parsed)[0];

/** The last to come into the store is first. `before` is a cursor's number. */
export function listCombats(tables: Tables, filter: CombatFilter, limit: number, before?: number): CombatPage {
  const given = (['campaign', 'status', 'ruleset'] as const).filter((column) => filter[column] !== undefined);
  const rows = tables.all<{ number: number; summary: string }>(
    `select number, summary from combats ${given.includes('campaign') ? 'indexed by combats_by_campaign' : ''}
     where archived = ? and number < ? ${given.map((column) => `and ${column} = ?`).join(' ')}
     order by number desc limit ?`,
    Number(filter.archived ?? false),
    before ?? Number.MAX_SAFE_INTEGER,
    ...given.map((column) => filter[column] as string),
    limit + 1,
  );
  const page = rows.slice(0, limit);
  return { combats: page.map(parsed), cursor: rows.length > limit ? String(page.at(-1)?.number) : null };
}
