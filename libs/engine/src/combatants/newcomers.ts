import type { CombatantSpec } from '../commands/fight.js';
import { numbersOnFromAnyone } from '../documents/editions.js';
import { LIMITS } from '../rules/limits.js';
import { RefusalError, reject } from '../rules/refusal.js';
import type { Combatant } from '../state/combat-state.js';
import type { Combat } from '../state/ruleset.js';
import { normalizeId } from '../text/names.js';

interface Newcomer {
  readonly id: string;
  readonly name: string;
  readonly group?: string;
}

export function checkFree(combat: Combat, id: string, path: string): void {
  const taken = combat.names.get(normalizeId(id));
  if (taken !== undefined)
    reject(path, `"${taken}" is taken: sides, groups and combatants share one set of ids. Choose another.`);
}

const NUMBERED = /^(.+)-([1-9]\d{0,5})$/;

/** `raider-2` is number 2 of the kind `raider`, and a lone `ogre` is number 1 of its kind. */
function kindAndNumber(id: string): { kind: string; number: number } {
  const [, kind = id, number = 1] = NUMBERED.exec(id) ?? [];
  return { kind, number: Number(number) };
}

/**
 * Those in the combat of whose kind a description adds more. A character is one of a kind, and an id that stands twice
 * in a new fight, on two sides or in a group, is more likely a slip than a second monster.
 */
function sameKind(combat: Combat, side: string, spec: CombatantSpec, isJoining: boolean): Combatant[] {
  const id = normalizeId(spec.id);
  const namesake = combat.combatants.find((one) => normalizeId(one.id) === id);
  if (spec.character !== undefined || namesake?.sheet.character !== undefined) return [];
  if (namesake?.sheet.group !== undefined) return [];
  const isAnother = isJoining && (!namesake || (namesake.side === side && namesake.sheet.class === undefined));
  if (spec.count === undefined && !isAnother) return [];
  const kind = namesake ? kindAndNumber(id).kind : id;
  return combat.combatants.filter((one) => kindAndNumber(normalizeId(one.id)).kind === kind);
}

/** The ids and names of the combatants that one description adds: a single one, or the next of its kind. */
export function newcomers(
  combat: Combat,
  side: string,
  spec: CombatantSpec,
  path: string,
  isJoining: boolean,
): Newcomer[] {
  const { id, count } = spec;
  if (combat.combatants.length + (count ?? 1) > LIMITS.combatants) {
    const detail = `A combat takes at most ${LIMITS.combatants} combatants. Bring in fewer.`;
    throw new RefusalError({ kind: 'limit', detail });
  }
  const spelled = combat.names.get(normalizeId(id)) ?? id;
  const members = combat.combatants.filter(({ sheet }) => sheet.group === spelled);
  const kin = numbersOnFromAnyone(combat.ruleset.document) ? sameKind(combat, side, spec, isJoining) : [];
  const isFirst = members.length === 0 && kin.length === 0;
  if (isFirst) checkFree(combat, id, `${path}.id`);
  if (isFirst && count === undefined) return [{ id, name: spec.name ?? id }];

  const kind = members.length === 0 && kin[0] ? kindAndNumber(kin[0].id).kind : spelled;
  const isNumbered = normalizeId(kind) !== normalizeId(id);
  const name = isNumbered ? spec.name?.replace(/[ -]\d+$/, '') : spec.name;
  // A group that left out those who came singly would mislead, so then there is none.
  const isGroup = isFirst || members.length > 0 || kin.some(({ sheet }) => sheet.group === kind);
  const last = Math.max(members.length, ...kin.map((one) => kindAndNumber(one.id).number));
  return Array.from({ length: count ?? 1 }, (_, at) => {
    const member = `${kind}-${last + at + 1}`;
    checkFree(combat, member, `${path}.id`);
    return {
      id: member,
      name: name === undefined ? member : `${name} ${last + at + 1}`,
      ...(isGroup && { group: kind }),
    };
  });
}
