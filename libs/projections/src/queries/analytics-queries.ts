import type { CombatSummary } from '../combats/combat-list.js';
import { loadCampaignProjections, loadProjection } from '../projector/projection-storage.js';
import type { ReadModelDatabase } from '../database/read-model-database.js';
import { type DiceFairness, fairnessOf } from '../analytics/dice-fairness.js';
import { type ReportName, type ReportRow, toReportRow } from '../analytics/report-definitions.js';
import { splitKey, type TallyEntries } from '../analytics/tally.js';
import { type Scope, scopeKey, sumsInTally } from '../analytics/totals.js';

/** The sums of one report within a scope, by subject. */
function readSums(
  db: ReadModelDatabase,
  report: ReportName | 'dice',
  { combat, campaign, character }: Scope,
): TallyEntries {
  if (combat !== undefined) return sumsInTally(loadProjection(db, combat)?.fullTally(), report, character);
  return db
    .all<{ subject: string; sums: string }>(
      'select subject, sums from totals where scope = ? and figure = ?',
      scopeKey(campaign, character),
      report,
    )
    .map(({ subject, sums }) => [subject, JSON.parse(sums) as number[]]);
}

export function diceFairness(db: ReadModelDatabase, scope: Scope): DiceFairness[] {
  return readSums(db, 'dice', scope)
    .map(([die, faces]) => fairnessOf(die.endsWith('table') ? 'table' : 'server', faces))
    .sort((a, b) => a.sides - b.sides || a.source.localeCompare(b.source));
}

export function reportRows(db: ReadModelDatabase, report: ReportName, scope: Scope): ReportRow[] {
  return readSums(db, report, scope)
    .toSorted(([a, [sumA = 0]], [b, [sumB = 0]]) => sumB - sumA || (a < b ? -1 : 1))
    .map(([subject, sums]) => toReportRow(report, splitKey(subject), sums));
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
  const { damageDealt, damageTaken, foesFelled, timesDown } = toReportRow('combatants', [], sums) as unknown as Deeds;
  return { damageDealt, damageTaken, foesFelled, timesDown };
}

/** What a character did in each of its campaign's fights, forks and archived ones aside, and in all of them. */
export function careerOf(db: ReadModelDatabase, campaign: string, character: string): Career {
  const fights = loadCampaignProjections(db, campaign).flatMap((projection) => {
    const side = projection.sideOf(character);
    if (side === undefined) return [];
    return {
      ...projection.summary,
      side,
      ...deedsOf(sumsInTally(projection.fullTally(), 'combatants', character)[0]?.[1]),
    };
  });
  const totals = deedsOf(readSums(db, 'combatants', { campaign, character })[0]?.[1]);
  return { totals: { fights: fights.length, ...totals }, fights };
}

/** The characters who have fought within a scope. */
export const charactersOf = (db: ReadModelDatabase, scope: Scope): string[] =>
  readSums(db, 'combatants', scope).flatMap(([subject]) => splitKey(subject)[1] || []);
