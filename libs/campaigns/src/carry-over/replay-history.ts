import { sortBy } from 'es-toolkit';
import type { Campaign, CampaignFight, Character, Participant, PastChange } from '../state/campaign.js';
import type { CharacterStatus, Outcome, Share } from '../state/schemas.js';
import {
  afterChange,
  BLANK_STATUS,
  type Standing,
  statusOf,
  withConditions,
  withoutConditions,
} from '../state/status.js';
import { countOf, spendSlots, spendUses, withSlotsLeft, withUsesLeft } from '../state/supplies.js';
import { outcomeInForce } from './fight-outcome.js';

/** One thing that happened to a character, at the campaign's `clock`. */
interface HistoryStep {
  readonly clock: number;
  readonly apply: (was: Standing) => Standing;
  /** The share that this step deals out, unless it leaves the character as they were. */
  readonly deals?: { readonly combat: string; readonly share: Share };
}

/** One who is dead in the replay, though they were alive when the change was made, gets only its sheet. */
function changeStep({ clock, event, whileDead }: PastChange): HistoryStep {
  const { character, sheet } = event.data;
  const sheetOnly = { type: 'CharacterEdited', data: { character, sheet } } as const;
  const apply = (was: Standing): Standing => afterChange(was, was.dead && !whileDead ? sheetOnly : event);
  return { clock: event.type === 'CharacterEnrolled' ? 0 : clock, apply };
}

function afterFight(was: Standing, { deathAt }: CampaignFight, stake: Participant, outcome: Outcome): Standing {
  const { sheet } = was;
  const { change, ceiling } = outcome.course ?? { change: outcome.hp - stake.hp, ceiling: Infinity };
  const hp = Math.min(sheet.maxHp, ceiling, was.hp + (change ?? Infinity));
  return {
    ...was,
    hp,
    dead: hp <= deathAt,
    spent: withSlotsLeft(sheet, spendSlots(sheet, was.spent, outcome.spent), outcome.slotsSet),
    uses: withUsesLeft(sheet, spendUses(sheet, was.uses, outcome.used ?? {}), outcome.usesSet),
    conditions: withoutConditions(was.conditions, outcome.cured ?? []),
  };
}

/** A fight, the keeping of its conditions, and the dealing of its spoils. The dead have no part in any of them. */
function fightSteps(fight: CampaignFight, participant: Participant, outcome: Outcome): HistoryStep[] {
  if (outcome.absent) return [];
  const { since, keeps } = participant;
  const { kept, share } = outcome;
  const inherits = countOf(fight.spoils?.shares ?? {}, participant.character) !== undefined;
  let fate: 'absent' | 'died' | 'survived' = 'absent';
  const take = (was: Standing): Standing => {
    if (was.dead) return was;
    const now = afterFight(was, fight, participant, outcome);
    fate = now.dead ? 'died' : 'survived';
    return now;
  };
  const keep = (was: Standing): Standing =>
    kept && fate !== 'absent' ? { ...was, conditions: withConditions(was.conditions, kept) } : was;
  const receive = (was: Standing): Standing =>
    share && (fate === 'survived' || (fate === 'died' && (inherits || !was.dead)))
      ? { ...was, xp: was.xp + share.xp, coins: was.coins + share.coins }
      : was;
  return [
    { clock: since, apply: take },
    { clock: Math.max(since, keeps?.clock ?? 0), apply: keep },
    { clock: Math.max(since, fight.spoils?.clock ?? 0), apply: receive, deals: share && { combat: fight.id, share } },
  ];
}

const replay = (from: Standing, steps: readonly HistoryStep[]): CharacterStatus =>
  statusOf(sortBy(steps, ['clock']).reduce((standing, { apply }) => apply(standing), from));

function historySteps(
  fights: Iterable<CampaignFight>,
  { sheet, changes }: Character,
  outcomeIn: typeof outcomeInForce,
): HistoryStep[] {
  const steps: HistoryStep[] = [];
  for (let change = changes; change; change = change.earlier) steps.push(changeStep(change));
  for (const fight of fights) {
    const participant = fight.participants.get(sheet.id);
    if (participant) steps.push(...fightSteps(fight, participant, outcomeIn(fight, participant)));
  }
  return steps;
}

/** The shares that are on a character's sheet, by combat. One whom a correction has killed has none of later fights. */
export function sharesReceived({ fights }: Campaign, character: Character): Map<string, Share> {
  const shares = new Map<string, Share>();
  let was: Standing = { ...BLANK_STATUS, sheet: character.sheet };
  for (const { apply, deals } of sortBy(historySteps(fights.values(), character, outcomeInForce), ['clock'])) {
    const now = apply(was);
    if (deals && now !== was) shares.set(deals.combat, deals.share);
    was = now;
  }
  return shares;
}

/** The status that a character's whole history leads to, with `outcome` as what `fight` did to them. */
export function replayHistory(
  { fights }: Campaign,
  character: Character,
  fight: CampaignFight,
  outcome: Outcome,
): CharacterStatus {
  const steps = historySteps(new Map(fights).set(fight.id, fight).values(), character, (one, participant) =>
    one === fight ? outcome : outcomeInForce(one, participant),
  );
  return replay({ ...BLANK_STATUS, sheet: character.sheet }, steps);
}

/** The status that a character would have today had `fight` ended with `outcome` from the start. */
export function statusAfter(
  campaign: Campaign,
  character: Character,
  fight: CampaignFight,
  outcome: Outcome,
): CharacterStatus {
  const { sheet, lastFight } = character;
  const participant = fight.participants.get(sheet.id);
  const before = lastFight?.id === fight.id ? lastFight.before : undefined;
  if (!before || !participant) return replayHistory(campaign, character, fight, outcome);
  // The latest fight needs no more history than the status that it began from. Only spoils may have come since.
  const { xp, coins } = fight.spoils ? replayHistory(campaign, character, fight, outcome) : character;
  return { ...replay({ ...before, sheet }, fightSteps(fight, participant, outcome)), xp, coins };
}
