import { type Combat, type EffectiveEntry, foldEvents, type GameEvent, type Timeline, viewOf } from '#engine';
import type { DescribingViewer } from './viewer.js';

/** Why a declared spell never went off, and the entry in which that came about. */
export interface UncastSpell {
  readonly seq: number;
  readonly text: string;
}

/** After any of these the log itself tells what became of a caster's declaration. */
const OUTCOMES = [
  'SpellCast',
  'SpellInterrupted',
  'SpellHeld',
  'SpellMisfired',
  'ActionSpoiled',
  'ActionGivenUp',
  'ActionDeclared',
];

/** A declared spell, and the first thing that has kept its caster from it. */
interface Pending {
  readonly spell: string;
  hindrance?: { readonly event: GameEvent; readonly why: string };
}

function whyUnable({ type, data }: GameEvent): string | undefined {
  if (type === 'CombatantDowned') return 'was down before casting it';
  if (type === 'CombatantLeft') return 'left before casting it';
  return type === 'ConditionSet' && data.helpless
    ? `was helpless (${data.name as string}) before casting it`
    : undefined;
}

/** Takes in one event of the round. `before` is the state that it happened in. */
function follow(pending: Map<string, Pending>, event: GameEvent, before: Combat): void {
  const { type, data } = event;
  if (OUTCOMES.includes(type)) pending.delete((data.caster ?? data.actor) as string);
  const why = whyUnable(event);
  const unable = pending.get((data.target ?? data.actor) as string);
  if (why && unable) unable.hindrance ??= { event, why };

  const passed = type === 'Passed' ? (data.actors as string[]).filter((id) => pending.has(id)) : [];
  if (passed.length === 0) return;
  const casts = viewOf(before).offers.filter(({ command }) => command.type === 'cast');
  for (const id of passed)
    if (casts.some(({ actors }) => actors.includes(id)))
      (pending.get(id) as Pending).hindrance = { event, why: 'passed when it was time to cast' };
}

/** Says why each spell that entry `seq` declares did not go off, where no event of the log says so. */
export function uncastSpells(timeline: Timeline, viewer: DescribingViewer, seq: number): UncastSpell[] {
  const from = timeline.indexOf(seq);
  const round = timeline.effectiveEntry(seq)?.step?.round;
  const isCast = ({ type, data }: GameEvent): boolean => type === 'ActionDeclared' && data.action === 'cast';
  if (round === undefined || !timeline.effectiveEntry(seq)?.events.some(isCast)) return [];

  const pending = new Map<string, Pending>();
  let combat = timeline.stateBefore(from);
  for (let index = from; index < timeline.effectiveEntries.length && combat.round === round; index++) {
    for (const event of (timeline.effectiveEntries[index] as EffectiveEntry).events) {
      const [seen] = event.round === round ? viewer.events([event]) : [];
      if (seen) follow(pending, seen, combat);
      if (seen && index === from && isCast(seen))
        pending.set(seen.data.actor as string, { spell: (seen.data.spell as string | undefined) ?? 'spell' });
      combat = foldEvents(combat, [event]);
    }
  }

  const { context } = viewer;
  const outcome = combat.round > round || combat.ended ? 'never went off' : 'has not gone off';
  return [...pending].flatMap(([caster, { spell, hindrance }]) => {
    if (!hindrance) return [];
    const name = context.name(caster);
    const text = `${name}'s ${spell} ${outcome}: ${name} ${hindrance.why}.`;
    return { seq: hindrance.event.seq, text };
  });
}
