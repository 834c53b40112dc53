import * as z from 'zod';
import { subject, subjects, visibleIds } from '../../events/common-fields.js';
import { type DataOf, open, optional } from '../../events/fields.js';
import { objection, type Objection } from '../../rules/refusal.js';
import { rule, type Rule } from '../../rules/rule.js';
import { combatantById } from '../../state/combat-state.js';
import { isUp } from '../../state/combatant-status.js';
import { defineEvent } from '../../state/define-event.js';
import type { Decision } from '../../state/ruleset.js';
import { updateCombat } from '../../state/updates.js';
import type { ReadingContext } from '../../text/reading-context.js';
import { type Maneuver, type ManeuverCombat, type ManeuverCombatant, type Melee, updateMelee } from './state.js';

export const M6 = rule(
  'M6',
  '**A melee** is fought out within the maneuver phase. † It forms between two sides from those who closed or ' +
    'charged and the `targets` they named (default: every enemy), if still up. † Each pair of sides so engaged ' +
    'has its own, and all run their rounds together. † In each melee round, one simultaneous step, everyone in a ' +
    'melee may attack one enemy in it; attacking gives up a declared normal action. † One with no melee weapon at ' +
    'hand may draw a carried one as they attack (default: the first), and then holds only that. † Weapons deal a ' +
    'd6. † A melee ends when a round closes with one of its sides having nobody up in it.',
);

export const meleeIndex = open(z.int().describe("The melee's number in this round, from 0."));

export const MeleeFormed = defineEvent('MeleeFormed', {
  about: 'Closing or charging engages two sides.',
  fields: { sides: subjects, closing: visibleIds, members: visibleIds },
  describe: ({ sides, members }, context) =>
    `A melee forms between ${context.names(sides)}, with ${context.names(members)} in it.`,
  apply(combat: ManeuverCombat, { sides, closing, members }, seq) {
    const { melees } = combat.roundState;
    const unrolled = { initiative: null, rounds: null, pools: null, over: false };
    const melee = { index: melees.length, seq, sides, closing, members: new Set(members), ...unrolled };
    return updateCombat(combat, { roundState: { melees: melees.concat(melee) } });
  },
});

const ENDING = {
  ending: open(z.enum(['lastRound', 'drewApart', 'brokenOff', 'beaten'])),
  side: optional(subject),
  beaten: optional(subjects),
};

type Ending = DataOf<typeof ENDING>;

function whyEnded({ ending, side = '', beaten = [] }: Ending, context: ReadingContext): string {
  if (ending === 'brokenOff') return `it is broken off by ${context.name(side)}`;
  if (ending === 'beaten') return `nobody of ${context.names(beaten, 'or')} is up in it`;
  return ending === 'lastRound' ? 'its last round has been fought' : 'the sides draw apart';
}

export const MeleeEnded = defineEvent('MeleeEnded', {
  about: 'A melee is over. `side` is the one that broke it off, and `beaten` those with nobody up in it.',
  fields: { melee: meleeIndex, sides: subjects, ...ENDING },
  phrases: { why: whyEnded },
  describe: (data, context) => `The melee between ${context.names(data.sides)} ends: ${whyEnded(data, context)}.`,
  apply: (combat: ManeuverCombat, { melee }) => updateMelee(combat, melee, { over: true }),
});

export const isClosing = (action: string | undefined): boolean => action === 'close' || action === 'charge';

export const notAnEnemy = (actor: ManeuverCombatant, target: ManeuverCombatant): Objection | undefined =>
  actor.side === target.side
    ? objection(M6, `${target.name} is on ${actor.name}'s own side`, 'A melee is fought with enemies; name one.')
    : undefined;

/** The melees that have formed and are not over. */
export const meleesOn = ({ roundState }: ManeuverCombat): Melee[] => roundState.melees.filter(({ over }) => !over);

/** With many sides there are very many melees, so each list of them is indexed once, by side and by member. */
const indexes = new WeakMap<readonly Melee[], ReadonlyMap<string, readonly Melee[]>>();

function indexOf(melees: readonly Melee[]): ReadonlyMap<string, readonly Melee[]> {
  const index = new Map<string, Melee[]>();
  for (const melee of melees) {
    if (melee.over) continue;
    for (const id of [...melee.sides, ...melee.members]) {
      if (!index.get(id)?.push(melee)) index.set(id, [melee]);
    }
  }
  indexes.set(melees, index);
  return index;
}

/** The melees, formed and not over, that a side or a combatant is in. */
export const meleesOf = ({ roundState: { melees } }: ManeuverCombat, id: string): readonly Melee[] =>
  melees.length === 0 ? melees : ((indexes.get(melees) ?? indexOf(melees)).get(id) ?? []);

export const isInMelee = (combat: ManeuverCombat, { id }: ManeuverCombatant): boolean =>
  meleesOf(combat, id).length > 0;

/** The members of a melee as they are now. One may since have fallen, left or switched sides. */
export const membersIn = (combat: ManeuverCombat, { members }: Melee): ManeuverCombatant[] =>
  [...members].map((id) => combatantById(combat, id));

/** The enemies who are up and whom a combatant reaches by closing: its declared targets, or all. */
export function reachedBy(combat: ManeuverCombat, { side, declared }: ManeuverCombatant): ManeuverCombatant[] {
  const targets = declared?.targets?.map((id) => combatantById(combat, id)) ?? combat.combatants;
  return targets.filter((one) => one.side !== side && isUp(one));
}

/** Forms a melee for each pair of sides that closing and charging have engaged. */
export function formMelees(decision: Decision<Maneuver>): void {
  const { combat } = decision;
  const rank = new Map(combat.sides.map((side, at) => [side, at]));
  const pairs = new Map<
    number,
    { sides: string[]; closers: Set<ManeuverCombatant>; reached: Set<ManeuverCombatant> }
  >();
  for (const closer of combat.combatants) {
    if (closer.combatantState.arrived === null || closer.switchedSides || !isUp(closer)) continue;
    for (const target of reachedBy(combat, closer)) {
      const [own, theirs] = [rank.get(closer.side) ?? 0, rank.get(target.side) ?? 0];
      const key = Math.min(own, theirs) * rank.size + Math.max(own, theirs);
      const sides = own < theirs ? [closer.side, target.side] : [target.side, closer.side];
      const pair = pairs.get(key) ?? { sides, closers: new Set(), reached: new Set() };
      pairs.set(key, pair);
      pair.closers.add(closer);
      pair.reached.add(target);
    }
  }
  for (const [, { sides, closers, reached }] of [...pairs].sort(([a], [b]) => a - b)) {
    const members = [...new Set([...closers, ...reached])].sort((a, b) => a.index - b.index).map(({ id }) => id);
    const closing = sides.filter((side) => [...closers].some((one) => one.side === side));
    const causes = [...closers].map(({ declared }) => declared?.seq);
    decision.emit(MeleeFormed, M6, { sides, closing, members }, causes);
  }
}

export function closeMelee(decision: Decision<Maneuver>, source: Rule, { index, sides }: Melee, how: Ending): void {
  decision.emit(MeleeEnded, source, { melee: index, sides, ...how }, [decision.combat.initiative?.seq]);
}

/** As a round closes, ends each melee in which a side has nobody up. */
export function endLostMelees(decision: Decision<Maneuver>): void {
  for (const melee of meleesOn(decision.combat)) {
    const up = membersIn(decision.combat, melee).filter(isUp);
    const beaten = melee.sides.filter((side) => !up.some((one) => one.side === side));
    if (beaten.length > 0) closeMelee(decision, M6, melee, { ending: 'beaten', beaten });
  }
}
