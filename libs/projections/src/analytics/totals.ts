import type { ReadModelDatabase } from '../database/read-model-database.js';
import { type ReportName, REPORTS } from './report-definitions.js';
import { joinKey, type TallyEntries, splitKey, Tally } from './tally.js';

/** One combat, one campaign, a character of a campaign, or with none of them, everything. */
export interface Scope {
  readonly combat?: string;
  readonly campaign?: string;
  readonly character?: string;
}

interface TallyKey {
  readonly report: string;
  readonly character: string;
  /** What the row is about within its combat. In totals across combats a group's members share one `totalsSubject`. */
  readonly subject: string;
  readonly totalsSubject: string;
  /** True for a character's copy of the fight's outcome, which must not count twice in wider scopes. */
  readonly characterOnly: boolean;
}

function parseKey(key: string): TallyKey {
  const [report = '', character = '', subject = '', kin] = splitKey(key);
  const by = report === 'dice' ? 'die' : REPORTS[report as ReportName].by;
  const characterOnly = by === 'ruleset' && character !== '';
  if (by !== 'combatant') return { report, character, subject, totalsSubject: subject, characterOnly };
  const totalsSubject = joinKey(kin, character);
  return { report, character, subject: joinKey(subject, character), totalsSubject, characterOnly };
}

export const scopeKey = (campaign?: string, character?: string): string => joinKey(campaign, character);

/** Changes to the running totals of every scope wider than a combat. */
export class TotalsUpdate {
  private readonly changes = new Tally();

  add(campaign: string | null, change: Tally): void {
    for (const [key, sums] of change.cells()) {
      const { report, character, totalsSubject, characterOnly } = parseKey(key);
      const addTo = (scope: string): void => this.changes.add(joinKey(scope, report, totalsSubject), sums);
      if (!characterOnly) addTo(scopeKey());
      if (campaign === null) continue;
      if (!characterOnly) addTo(scopeKey(campaign));
      if (character) addTo(scopeKey(campaign, character));
    }
  }

  write(db: ReadModelDatabase): void {
    const where = 'where scope = ? and figure = ? and subject = ?';
    for (const [key, change] of this.changes.cells()) {
      const [campaign, character, report = '', ...subject] = splitKey(key);
      const row = [scopeKey(campaign, character), report, joinKey(...subject)];
      const stored = db.get<{ sums: string }>(`select sums from totals ${where}`, ...row);
      const before = JSON.parse(stored?.sums ?? '[]') as number[];
      const sums = change.map((amount, index) => amount + (before[index] ?? 0));
      if (sums.every((sum) => sum === 0)) db.run(`delete from totals ${where}`, ...row);
      else db.run('insert or replace into totals values (?, ?, ?, ?)', ...row, JSON.stringify(sums));
    }
  }
}

/** The sums of one report in one combat's tally, by subject; only a character's, if one is given. */
export function sumsInTally(tally: Tally | undefined, name: string, onlyCharacter?: string): TallyEntries {
  const sums = new Tally();
  for (const [key, amounts] of tally?.cells() ?? []) {
    const { report, character, subject, totalsSubject, characterOnly } = parseKey(key);
    if (report !== name) continue;
    if (onlyCharacter === undefined && !characterOnly) sums.add(subject, amounts);
    else if (onlyCharacter === character) sums.add(totalsSubject, amounts);
  }
  return sums.cells();
}
