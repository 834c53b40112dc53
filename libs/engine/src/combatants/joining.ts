import type { CommandOf } from '../commands/commands.js';
import type { CombatantSpec } from '../commands/fight.js';
import { diceOf, formatDice } from '../dice/notation.js';
import { describeSum, type Modifier, nonZero, type Roll, totalOf } from '../dice/rolls.js';
import { LIMITS } from '../rules/limits.js';
import { RefusalError, refuse, reject } from '../rules/refusal.js';
import { combatantById, type RulesetState, type Sheet } from '../state/combat-state.js';
import { defineEvent } from '../state/evolve.js';
import type { Action, Combat, Decision } from '../state/ruleset.js';
import { normalizeId } from '../text/names.js';
import { cannotWield, toWield } from './hands.js';
import { C9 } from './leaving.js';
import { sheetOf } from './sheets.js';

export const SideFormed = defineEvent<{ side: string }>('SideFormed', {
  bookkeeping: true,
  describe: ({ side }) => `${side} is a side in the combat.`,
  apply: (combat, { side }) => ({
    ...combat,
    sides: [...combat.sides, side],
    names: new Map(combat.names).set(normalizeId(side), side),
  }),
});

interface HitPoints {
  readonly hp: number;
  readonly roll?: Roll;
  readonly modifiers?: readonly Modifier[];
}

interface Joining extends HitPoints {
  readonly actor: string;
  readonly side: string;
  readonly hidden: boolean;
  readonly sheet: Sheet;
  readonly wielding: readonly string[];
}

export const CombatantJoined = defineEvent<Joining>('CombatantJoined', {
  describe({ actor, side, hp, roll, modifiers = [], sheet, hidden }) {
    const numbers =
      hp === undefined ? '' : ` with ${hp} hp${roll ? ` ${describeSum(roll, modifiers)}` : ''} and AC ${sheet.ac}`;
    return `${actor} joins ${side}${numbers}${hidden ? ', unseen' : ''}.`;
  },
  apply(combat, { actor: id, side, hp, hidden, sheet, wielding }) {
    const unmarked = {
      id,
      index: combat.combatants.length,
      sheet,
      side,
      hp,
      left: false,
      hidden,
      switchedSides: false,
      weapons: sheet.weapons,
      wielding,
      slots: new Map(sheet.spells.map((spell) => [spell.id, spell.slots])),
      inHand: [],
      conditions: [],
      declared: null,
      wounds: [],
    };
    const newcomer = { ...unmarked, combatantState: combat.ruleset.newCombatantState(unmarked) };
    const names = new Map(combat.names).set(normalizeId(id), id);
    if (sheet.group !== undefined) names.set(normalizeId(sheet.group), sheet.group);
    return {
      ...combat,
      combatants: [...combat.combatants, newcomer],
      indexOf: new Map(combat.indexOf).set(id, newcomer.index),
      names,
      step: { ...combat.step, opened: [...combat.step.opened, newcomer] },
    };
  },
});

function checkFree(combat: Combat, id: string, path: string): void {
  const taken = combat.names.get(normalizeId(id));
  if (taken !== undefined)
    reject(path, `"${taken}" is taken: sides, groups and combatants share one set of ids. Choose another.`);
}

export function formSide(decision: Decision, side: string, path: string): void {
  checkFree(decision.combat, side, path);
  const { id, maxSides = LIMITS.combatants } = decision.combat.ruleset;
  if (decision.combat.sides.length >= maxSides) {
    throw new RefusalError({
      kind: 'limit',
      detail: `A ${id} combat takes at most ${maxSides} sides. Put allies on one.`,
    });
  }
  decision.emit(SideFormed, C9, { side });
}

/** The ids and names of the combatants that one description adds: a single one, or the next members of its group. */
function newcomers(
  combat: Combat,
  { id, name, count }: CombatantSpec,
  path: string,
): { id: string; name: string; group?: string }[] {
  if (combat.combatants.length + (count ?? 1) > LIMITS.combatants) {
    throw new RefusalError({
      kind: 'limit',
      detail: `A combat takes at most ${LIMITS.combatants} combatants. Bring in fewer.`,
    });
  }
  const group = combat.names.get(normalizeId(id)) ?? id;
  const members = combat.combatants.filter(({ sheet }) => sheet.group === group).length;
  if (members === 0) checkFree(combat, id, `${path}.id`);
  if (members === 0 && count === undefined) return [{ id, name: name ?? id }];
  return Array.from({ length: count ?? 1 }, (_, at) => {
    const number = members + at + 1;
    const member = `${group}-${number}`;
    checkFree(combat, member, `${path}.id`);
    return { id: member, name: name === undefined ? member : `${name} ${number}`, group };
  });
}

function rollHitPoints(decision: Decision, id: string, { hp, maxHp }: CombatantSpec, path: string): HitPoints {
  const dice = typeof hp === 'string' ? diceOf(hp, `${path}.hp`) : { count: 0, sides: 1, plus: hp };
  if (dice.count === 0) {
    if (maxHp !== undefined && dice.plus > maxHp)
      reject(`${path}.hp`, `${id} has more hp than its maxHp of ${maxHp}. Raise maxHp, or leave it out.`);
    return { hp: dice.plus };
  }
  const roll = decision.dice.roll(`hp/${id}`, dice, { byServer: true });
  const modifiers = nonZero([{ rule: C9.id, why: `of ${formatDice(dice)}`, value: dice.plus }]);
  const total = totalOf(roll, modifiers);
  const kept = Math.min(Math.max(1, total), maxHp ?? Infinity);
  const bound = { rule: C9.id, why: kept > total ? 'to have at least 1' : 'to keep within maxHp', value: kept - total };
  return { hp: kept, roll, modifiers: nonZero([...modifiers, bound]) };
}

function firstGrip(id: string, sheet: Sheet, { wielding }: CombatantSpec, path: string): string[] {
  if (!wielding)
    return sheet.weapons
      .filter(({ natural }) => !natural)
      .slice(0, 1)
      .map((weapon) => weapon.id);
  const unarmed = { id, sheet, weapons: sheet.weapons, wielding: [], inHand: [] };
  const weapons = toWield(unarmed, wielding, `${path}.wielding`);
  const against = cannotWield(unarmed, weapons);
  return against ? refuse(against) : weapons.map((weapon) => weapon.id);
}

export function addCombatants(decision: Decision, side: string, spec: CombatantSpec, path: string): void {
  const shared = sheetOf(spec, path);
  for (const { id, ...known } of newcomers(decision.combat, spec, path)) {
    const health = rollHitPoints(decision, id, spec, path);
    const sheet = { ...known, ...shared, maxHp: spec.maxHp ?? Math.max(1, health.hp) };
    const wielding = firstGrip(id, sheet, spec, path);
    decision.emit(CombatantJoined, C9, { actor: id, side, ...health, hidden: spec.hidden ?? false, sheet, wielding });
    const against = decision.combat.ruleset.joinObjection?.(decision.combat, combatantById(decision.combat, id));
    if (against) refuse(against);
  }
}

export const join: Action<RulesetState, CommandOf<'join'>> = {
  type: 'join',
  anytime: true,
  execute(decision, { side, combatants }) {
    if (!decision.combat.sides.includes(side)) formSide(decision, side, 'side');
    combatants.forEach((spec, at) => addCombatants(decision, side, spec, `combatants.${at}`));
  },
};
