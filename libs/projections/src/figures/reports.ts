import type { CombatSummary } from '../combats/list.js';
import { dossiersOf } from '../combats/rows.js';
import type { Tables } from '../tables.js';
import { type ReportName, type ReportRow, rowOf } from './figures.js';
import { partsOf } from './tally.js';
import { cellsOf, cellsWithin, type Scope } from './totals.js';

export function rowsOf(tables: Tables, figure: ReportName, scope: Scope): ReportRow[] {
  return cellsOf(tables, figure, scope)
    .toSorted(([a, [ofA = 0]], [b, [ofB = 0]]) => ofB - ofA || (a < b ? -1 : 1))
    .map(([subject, sums]) => rowOf(figure, partsOf(subject), sums));
}

export interface Deeds {
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly foesFelled: number;
  readonly timesDown: number;
}

export interface Career {
  readonly totals: Deeds & { readonly fights: number };
  /** Oldest first. */
  readonly fights: readonly (CombatSummary & Deeds & { readonly side: string })[];
}

function deedsOf(sums: readonly number[] = []): Deeds {
  const { damageDealt, damageTaken, foesFelled, timesDown } = rowOf('combatants', [], sums) as unknown as Deeds;
  return { damageDealt, damageTaken, foesFelled, timesDown };
}

/** What a character did in each fight of its campaign that counts, and in all. */
export function careerOf(tables: Tables, campaign: string, character: string): Career {
  const fights = dossiersOf(tables, campaign).flatMap((dossier) => {
    const side = dossier.sideOf(character);
    if (side === undefined) return [];
    return { ...dossier.summary, side, ...deedsOf(cellsWithin(dossier.figures(), 'combatants', character)[0]?.[1]) };
  });
  const totals = deedsOf(cellsOf(tables, 'combatants', { campaign, character })[0]?.[1]);
  return { totals: { fights: fights.length, ...totals }, fights };
}

/** Those who have fought within a scope. */
export const charactersOf = (tables: Tables, scope: Scope): string[] =>
  cellsOf(tables, 'combatants', scope).flatMap(([subject]) => partsOf(subject)[1] || []);
