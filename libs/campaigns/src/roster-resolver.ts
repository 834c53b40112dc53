import { placed } from '#combats';
import {
  type CombatantSpec,
  type Command,
  type Correction,
  type EffectiveEntry,
  type Fight,
  normalizeId,
  type Timeline,
} from '#engine';
import { invalid, type Script } from '#input';
import { type Campaign, type Character, characterNamed, monsterNamed } from './campaign.js';
import { optionsFor, overlaid } from './sheets.js';
import { fullSlots, spentOf } from './slots.js';

/** A combatant as a request may give it: by its place on the roster or in the bestiary, with any fields of its own. */
type Named = Partial<CombatantSpec> & { readonly monster?: string };

function specOf({ sheet, hp, spent }: Character): CombatantSpec {
  const spells = sheet.spells?.map((spell) => ({
    ...spell,
    slots: Math.max(0, fullSlots(spell) - spentOf(spent, spell.id)),
  }));
  return { ...sheet, hp, ...(spells && { spells }), character: sheet.id };
}

function broughtInBy({ command }: EffectiveEntry): readonly CombatantSpec[] {
  if (command.type === 'create') return command.sides.flatMap(({ combatants }) => combatants);
  return command.type === 'join' ? command.combatants : [];
}

const enteredAs = ({ effectiveEntries }: Timeline, id: string): CombatantSpec | undefined =>
  effectiveEntries.flatMap(broughtInBy).find(({ character }) => character === id);

/** Turns the characters and monsters that a request names into whole combatants. */
export class RosterResolver {
  /** The characters who were taken from the roster as they are now. */
  readonly called = new Set<string>();

  /** `combat` is the one that the request goes to. */
  constructor(
    private readonly campaign?: Campaign,
    private readonly combat = '',
  ) {}

  fight(fight: Fight): Fight {
    const sides = fight.sides.map((side, at) => ({ ...side, combatants: this.all(side.combatants, `sides.${at}.`) }));
    if (!this.campaign && (fight as Partial<Fight>).ruleset === undefined)
      throw invalid('campaign', `The campaign "${fight.campaign}" is not kept here. Give the fight its own ruleset.`);
    if (!this.campaign) return { ...fight, sides };
    const { settings } = this.campaign;
    const { ruleset = settings.ruleset, dice = settings.dice, options = {} } = fight as Partial<Fight>;
    const own = Object.keys(options).map(normalizeId);
    const defaults = Object.entries(optionsFor(ruleset, settings.options)).filter(
      ([id]) => !own.includes(normalizeId(id)),
    );
    return { ...fight, ruleset, dice, options: { ...Object.fromEntries(defaults), ...options }, sides };
  }

  command<C extends Command | Correction>(given: C, timeline?: () => Timeline, path = ''): C {
    const past = path === '' ? undefined : timeline;
    if (given.type === 'join') return { ...given, combatants: this.all(given.combatants, path, past) };
    if (given.type !== 'amend' && given.type !== 'insert') return given;
    return { ...given, command: this.command(given.command, timeline, `${path}command.`) };
  }

  /** `past` is given for a `join` inside a correction. */
  private all(named: readonly Named[], path: string, past?: () => Timeline): CombatantSpec[] {
    return named.map((one, at) => this.one(one, `${path}combatants.${at}`, past));
  }

  /** A correction must not bring the hit points of a later day into a fight that had the character before. */
  private asThen(character: Character, timeline: Timeline): CombatantSpec | undefined {
    const part = this.campaign?.fights.get(this.combat)?.parts.get(character.sheet.id);
    return (
      enteredAs(timeline, character.sheet.id) ?? (part && { ...specOf(character), hp: part.hp, maxHp: part.maxHp })
    );
  }

  private one({ monster, ...given }: Named, path: string, past?: () => Timeline): CombatantSpec {
    const { campaign } = this;
    const { character, ...own } = given;
    if (monster !== undefined && character !== undefined)
      throw invalid(`${path}.monster`, `"${character}" cannot be both a character and a monster. Name one.`);
    if (campaign && monster !== undefined) return overlaid(monsterNamed(campaign, monster, `${path}.monster`), own);
    if (campaign && character !== undefined) {
      const found = characterNamed(campaign, character, `${path}.character`);
      const entered = past && this.asThen(found, past());
      if (!entered) this.called.add(found.sheet.id);
      const spec = overlaid(entered ?? specOf(found), own);
      const capped = own.hp === undefined && typeof spec.hp === 'number' && spec.hp > (spec.maxHp ?? Infinity);
      return capped ? { ...spec, hp: spec.maxHp as number } : spec;
    }
    if (monster === undefined && own.id !== undefined && own.hp !== undefined) return given as CombatantSpec;
    const advice = 'Give the fight a "campaign" that is kept here, or give this combatant its id, hp and ac.';
    const field = monster === undefined ? 'character' : 'monster';
    throw invalid(`${path}.${field}`, `Only a campaign knows the ${field} "${monster ?? character}". ${advice}`);
  }
}

/** A whole script, for a use that stores nothing. */
export function resolveScript({ fight, commands }: Script, campaign?: Campaign): Script {
  const muster = new RosterResolver(campaign);
  const whole = (command: Command | Correction, index: number): Command | Correction => {
    try {
      return muster.command(command);
    } catch (error) {
      throw placed(error, { index });
    }
  };
  return { fight: muster.fight(fight), commands: commands.map(whole) };
}
