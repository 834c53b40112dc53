import type { CampaignView, CharacterView, CombatantSpec } from '../api/types.js';

/** A combatant or group on a side that is still being set up. */
export interface DraftMember {
  readonly from: 'roster' | 'bestiary' | 'paste' | 'form';
  readonly sheet: Partial<CombatantSpec> & { readonly id: string };
  readonly count?: number;
  readonly hidden?: boolean;
}

export interface DraftSide {
  readonly members: readonly DraftMember[];
  /** Whether pasted stat blocks are still being parsed. */
  readonly parsing?: boolean;
}

export const membersFrom = (from: DraftMember['from'], sheets: readonly DraftMember['sheet'][]): DraftMember[] =>
  sheets.map((sheet) => ({ from, sheet }));

export const availableCharacters = (campaign?: CampaignView): CharacterView[] =>
  campaign?.characters.filter(({ dead, retired, fight }) => !dead && !retired && !fight) ?? [];

/** A member as the API takes it. The campaign's own characters and monsters are sent by id alone. */
export function toCombatantRequest({ from, sheet, count, hidden }: DraftMember): object {
  let base: object = sheet;
  if (from === 'roster') base = { character: sheet.id };
  if (from === 'bestiary') base = { monster: sheet.id };
  return { ...base, ...(count !== undefined && { count }), ...(hidden && { hidden }) };
}
