import { pick, pickBy } from 'es-toolkit';
import {
  type Combat,
  type Combatant,
  combatantById,
  CombatantJoined,
  type CombatantSpec,
  type Condition,
  CONDITION_BONUSES,
  type ConditionSpec,
  DamageDealt,
  DiceRolled,
  type EffectiveEntry,
  foldEvents,
  healableHp,
  Healed,
  normalizeId,
  SheetEdited,
  type Timeline,
} from '#engine';
import type { CharacterReport, HpCourse } from '../state/schemas.js';
import { conditionNames, withoutConditions } from '../state/status.js';
import { type Counts, slotsLeft, usesLeft } from '../state/supplies.js';

function broughtInBy({ command }: EffectiveEntry): readonly CombatantSpec[] {
  if (command.type === 'create') return command.sides.flatMap(({ combatants }) => combatants);
  return command.type === 'join' ? command.combatants : [];
}

/** A character as the command that brought them into the fight described them. */
export const enteredAs = ({ effectiveEntries }: Timeline, id: string): CombatantSpec | undefined =>
  effectiveEntries.flatMap(broughtInBy).find(({ character }) => character === id);

const shifted = ({ change, ceiling }: HpCourse, by: number, most = Infinity): HpCourse => ({
  ...(change !== undefined && { change: change + by }),
  ceiling: Math.min(ceiling + by, most),
});

/** Counts one kind of a combatant's supplies, slots or uses, through the edits of a fight. */
class SupplyCount {
  private readonly left: Map<string, number>;
  private readonly edited = new Set<string>();

  constructor(private readonly brought: Counts) {
    this.left = new Map(Object.entries(brought));
  }

  see(now: ReadonlyMap<string, number>): void {
    for (const [id, count] of now) if (this.left.has(id)) this.left.set(id, count);
  }

  edit(before: ReadonlyMap<string, number>, after: ReadonlyMap<string, number>): void {
    this.see(before);
    for (const [id, count] of after) if (count !== before.get(id)) this.edited.add(id);
  }

  get spent(): Counts {
    const all = Object.entries(this.brought).map(([id, count]) => [id, count - (this.left.get(id) ?? 0)] as const);
    return Object.fromEntries(all.filter(([id, count]) => count > 0 && !this.edited.has(id)));
  }

  get set(): Counts {
    return Object.fromEntries([...this.left].filter(([id]) => this.edited.has(id)));
  }
}

/** The healing that an entry's event would have given had there been room. The event holds only what it did give. */
function healingOffered({ command, events }: EffectiveEntry, at: number, target: Combatant): number {
  const roll = events.slice(0, at).findLast((event) => DiceRolled.is(event) && event.data.roll.name === 'heal');
  if (roll && DiceRolled.is(roll)) return roll.data.total;
  if (command.type === 'heal') return Number(command.amount);
  const name = 'name' in command ? normalizeId(String(command.name)) : undefined;
  return Number(target.conditions.find((one) => normalizeId(one.name) === name)?.ongoingHeal);
}

const asSpec = (condition: Condition): ConditionSpec => ({
  name: condition.name,
  ...pickBy(pick(condition, ['helpless', 'ongoingDamage', 'ongoingHeal', ...CONDITION_BONUSES]), Boolean),
});

/** Follows one character through a fight's entries. */
class CharacterTrace {
  private course: HpCourse;
  /** Whether wounds alone explain the hit points. */
  private plain: boolean;
  private readonly slots: SupplyCount;
  private readonly uses: SupplyCount;

  /** `stakeHp` is what the roster had. A fight that gave the character other hit points set them outright. */
  constructor({ hp, sheet }: Pick<Combatant, 'hp' | 'sheet'>, stakeHp = hp) {
    this.plain = hp === stakeHp;
    this.course = hp === Math.min(stakeHp, sheet.maxHp) ? { change: 0, ceiling: sheet.maxHp } : { ceiling: hp };
    this.slots = new SupplyCount(slotsLeft(sheet, {}));
    this.uses = new SupplyCount(usesLeft(sheet, {}));
  }

  /** An effect that slays would have taken any number of hit points. */
  wound({ amount, slain, hp }: { amount: number; slain?: boolean; hp: number }): void {
    this.course = slain ? { ceiling: hp } : shifted(this.course, -amount);
    this.plain &&= !slain;
  }

  /** `most` is where this healing stops. */
  heal(amount: number, most: number): void {
    this.course = shifted(this.course, amount, most);
    this.plain = false;
  }

  edit(before: Combatant, after: Combatant, setsHp: boolean): void {
    this.course = setsHp ? { ceiling: after.hp } : shifted(this.course, 0, after.sheet.maxHp);
    this.plain &&= !setsHp && after.sheet.maxHp === before.sheet.maxHp;
    this.slots.edit(before.slots, after.slots);
    this.uses.edit(before.uses, after.uses);
  }

  report(character: string, one: Combatant, brought: readonly ConditionSpec[] = []): CharacterReport {
    this.slots.see(one.slots);
    this.uses.see(one.uses);
    const rest = {
      used: this.uses.spent,
      slotsSet: this.slots.set,
      usesSet: this.uses.set,
      cured: conditionNames(withoutConditions(brought, conditionNames(one.conditions))),
      conditions: withoutConditions(one.conditions.map(asSpec), conditionNames(brought)),
    };
    const filled = pickBy(rest, (part) => Object.keys(part).length > 0);
    return { character, hp: one.hp, spent: this.slots.spent, ...(!this.plain && { course: this.course }), ...filled };
  }
}

/** What a fight has done so far to each combatant who is a character. `stakeOf` gives their hit points on the roster. */
export function characterReports(timeline: Timeline, stakeOf: (id: string) => number | undefined): CharacterReport[] {
  const traces = new Map<string, CharacterTrace>();
  timeline.effectiveEntries.forEach((entry, index) => {
    const { command, events } = entry;
    const stateAt = (at: number): Combat => foldEvents(timeline.stateBefore(index), events.slice(0, at));
    events.forEach((event, at) => {
      if (CombatantJoined.is(event) && event.data.sheet.character !== undefined)
        traces.set(event.data.actor, new CharacterTrace(event.data, stakeOf(event.data.sheet.character)));
      else if (DamageDealt.is(event)) traces.get(event.data.target)?.wound(event.data);
      else if (Healed.is(event) && traces.has(event.data.target)) {
        const before = stateAt(at);
        const target = combatantById(before, event.data.target);
        const bySpell = command.type === 'cast' || command.type === 'releaseSpell';
        const most = bySpell ? target.hp + healableHp(before, target) : target.sheet.maxHp;
        traces.get(target.id)?.heal(Math.max(event.data.amount, healingOffered(entry, at, target) || 0), most);
      } else if (SheetEdited.is(event) && traces.has(event.data.actor)) {
        const { actor, changed } = event.data;
        traces
          .get(actor)
          ?.edit(combatantById(stateAt(at), actor), combatantById(stateAt(at + 1), actor), changed.includes('hp'));
      }
    });
  });
  return timeline.combat.combatants.flatMap((one) => {
    const { character } = one.sheet;
    if (character === undefined) return [];
    return traces.get(one.id)?.report(character, one, enteredAs(timeline, character)?.conditions) ?? [];
  });
}
