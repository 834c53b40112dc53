import type { ReadModelDatabase } from '../database/read-model-database.js';
import { CombatProjection, type CombatProjectionData } from './combat-projection.js';

function select(db: ReadModelDatabase, where: string, value: string): CombatProjection[] {
  return db
    .all<{ dossier: string }>(`select dossier from combats join dossiers on combat = number where ${where}`, value)
    .map(({ dossier }) => new CombatProjection(JSON.parse(dossier) as CombatProjectionData));
}

export const loadProjection = (db: ReadModelDatabase, id: string): CombatProjection | undefined =>
  select(db, 'id = ?', id)[0];

/** The combats of a campaign that count towards its totals, oldest first. */
export const loadCampaignProjections = (db: ReadModelDatabase, campaign: string): CombatProjection[] =>
  select(db, 'campaign = ? and archived = 0 and counts order by number', campaign);

/** Serializes a projection ahead of the transaction. The returned function writes it and gives the combat's number. */
export function prepareSave(db: ReadModelDatabase, projection: CombatProjection): () => number {
  const { summary, counts } = projection;
  const { id, campaign, ruleset, status, archived } = summary;
  const row = [id, campaign, ruleset, status, Number(archived), Number(counts), JSON.stringify(summary)];
  const text = JSON.stringify(projection);
  return () => {
    const { number } = db.get<{ number: number }>(
      `insert into combats (id, campaign, ruleset, status, archived, counts, summary) values (?1, ?2, ?3, ?4, ?5, ?6, ?7)
       on conflict (id) do update set (campaign, ruleset, status, archived, counts, summary) = (?2, ?3, ?4, ?5, ?6, ?7)
       returning number`,
      ...row,
    ) as { number: number };
    db.run('insert or replace into dossiers values (?, ?)', number, text);
    return number;
  };
}
