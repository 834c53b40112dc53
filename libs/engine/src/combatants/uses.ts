import { openNumber, openText, ownSubject } from '../events/common-fields.js';
import { objection, type Objection } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import type { Combatant } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import type { Sheet, Spell, Weapon } from '../state/sheet.js';
import { updateCombatant } from '../state/updates.js';
import { counted } from '../text/wording.js';

export const C20 = rule(
  'C20†',
  '**Uses.** A weapon or spell with `uses` (arrows, flasks, a potion, a wand, a breath outside `segments`) spends ' +
    'one each time, hit or miss, and with none left is refused. A melee weapon that is not natural spends one only ' +
    'when thrown. A thrown weapon stays in hand until the last is gone, and a missile weapon with none left gives no ' +
    "step to shoot in. A spell's uses stand in place of slots, and no rest restores them; outside `maneuver` it " +
    'needs no declaration and is never interrupted.',
);

const NO_USES: ReadonlyMap<string, number> = new Map();

/** The uses that some weapons or spells start with. Those of a weapon that is listed twice add up. */
export function usesOf(things: readonly (Weapon | Spell)[]): ReadonlyMap<string, number> {
  if (things.every(({ uses }) => uses === undefined)) return NO_USES;
  const all = new Map<string, number>();
  for (const { id, uses } of things) if (uses !== undefined) all.set(id, (all.get(id) ?? 0) + uses);
  return all;
}

/** The slots that a sheet starts with. A spell with uses has none. */
export const slotsOf = ({ spells }: Sheet): ReadonlyMap<string, number> =>
  new Map(spells.flatMap(({ id, slots, uses }) => (uses === undefined ? [[id, slots] as const] : [])));

export const isUsedUp = (one: Pick<Combatant, 'uses'>, { id, uses, improvised }: Weapon | Spell): boolean =>
  uses !== undefined && !improvised && (one.uses.get(id) ?? 0) <= 0;

export const usedUp = ({ name }: Pick<Combatant, 'name'>, { id }: Weapon | Spell): Objection =>
  objection(C20, `${name} has no use of its ${id} left`, 'It must use something else, or an edit can give it more.');

export const UseSpent = defineEvent('UseSpent', {
  about: "A weapon spends one of its uses. A spell's is spent by the event that would spend its slot.",
  fields: { actor: ownSubject, weapon: openText, left: openNumber },
  describe: ({ actor, weapon, left }, context) =>
    `${context.name(actor)} has ${left === 0 ? 'no use' : counted(left, 'use')} of its ${weapon} left.`,
  apply: (combat, { actor, weapon, left }) =>
    updateCombatant(combat, actor, ({ uses }) => ({ uses: new Map(uses).set(weapon, left) })),
});
