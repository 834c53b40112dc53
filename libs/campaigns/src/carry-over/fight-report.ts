import { CombatantJoined, normalizeId, roundsFought, type Timeline, winnerOf } from '#engine';
import { type Campaign, type CampaignFight, characterById } from '../state/campaign.js';
import type { FightReport, Stake } from '../state/events.js';
import { spentSlots } from '../state/spell-slots.js';

/** The stakes of characters whom a correction added without a reservation, or whose earlier `join` it restored. */
function newStakes(
  campaign: Campaign,
  { participants, reserved }: CampaignFight,
  { effectiveEntries }: Timeline,
  characters: FightReport['characters'],
): Stake[] {
  const reservedFor = (id: string): CampaignFight['reserved'] => reserved.filter(({ stake }) => stake.character === id);
  const ids = characters.map(({ character }) => character);
  const inDoubt = ids.filter((id) => !participants.has(id) || reservedFor(id).length > 1);
  if (inDoubt.length === 0) return [];
  const joinings = effectiveEntries.flatMap(({ seq, events }) =>
    events.flatMap((event) => (CombatantJoined.is(event) ? { ...event.data, seq } : [])),
  );
  return inDoubt.flatMap((character) => {
    const { maxHp } = characterById(campaign, character).sheet;
    const { hp = maxHp, seq = 0 } = joinings.find(({ sheet }) => sheet.character === character) ?? {};
    const participant = participants.get(character);
    if (!participant) return { character, hp: Math.min(hp, maxHp), maxHp };
    const stake = reservedFor(character).findLast(({ first }) => first <= seq)?.stake;
    return stake?.hp === hp && hp !== participant.hp ? stake : [];
  });
}

/** Sums up a combat as it stands, for its campaign to record. */
export function reportOf(campaign: Campaign, fight: CampaignFight, timeline: Timeline, archived: boolean): FightReport {
  const { combat, seq } = timeline;
  const characters = combat.combatants.flatMap(({ sheet: { character, spells }, hp, slots }) =>
    character !== undefined && campaign.roster.get(normalizeId(character))?.sheet.id === character
      ? { character, hp, spent: spentSlots(spells, (spell) => spell.slots - (slots.get(spell.id) ?? 0)) }
      : [],
  );
  const stakes = newStakes(campaign, fight, timeline, characters);
  return {
    combat: fight.id,
    name: combat.name,
    seq,
    ended: combat.ended,
    archived,
    rounds: roundsFought(combat.round, combat.step.place),
    winner: winnerOf(combat) ?? undefined,
    characters,
    ...(combat.combatants.every(({ hidden }) => !hidden) && { allSeen: true }),
    ...(stakes.length > 0 && { stakes }),
  };
}
