import type { Tables } from '../tables.js';
import { CombatProjection, type CombatProjectionData } from './combat-projection.js';

const DOSSIERS = 'select dossier from combats join dossiers on combat = number';

const parsed = ({ dossier }: { dossier: string }): CombatProjection =>
  new CombatProjection(JSON.parse(dossier) as CombatProjectionData);

export const loadDossier = (tables: Tables, id: string): CombatProjection | undefined =>
  tables.all<{ dossier: string }>(`${DOSSIERS} where id = ?`, id).map(parsed)[0];

/** Those of a campaign that count, oldest first. */
export const dossiersOf = (tables: Tables, campaign: string): CombatProjection[] =>
  tables
    .all<{ dossier: string }>(`${DOSSIERS} where campaign = ? and archived = 0 and counts order by number`, campaign)
    .map(parsed);

/** Makes a dossier's rows ready. The function that it gives writes them, and gives the combat's number. */
export function saver(tables: Tables, dossier: CombatProjection): () => number {
  const { summary, counts } = dossier;
  const { id, campaign, ruleset, status, archived } = summary;
  const row = [id, campaign, ruleset, status, Number(archived), Number(counts), JSON.stringify(summary)];
  const text = JSON.stringify(dossier);
  return () => {
    const { number } = tables.get<{ number: number }>(
      `insert into combats (id, campaign, ruleset, status, archived, counts, summary) values (?1, ?2, ?3, ?4, ?5, ?6, ?7)
       on conflict (id) do update set (campaign, ruleset, status, archived, counts, summary) = (?2, ?3, ?4, ?5, ?6, ?7)
       returning number`,
      ...row,
    ) as { number: number };
    tables.run('insert or replace into dossiers values (?, ?)', number, text);
    return number;
  };
}
