import { omitBy } from 'es-toolkit/object';
import { atPosition, type CommandPosition } from '#combats';
import { type CombatantSpec, type Fight, type GivenCommand, normalizeId, type Timeline } from '#engine';
import { invalid, type Script } from '#input';
import { enteredAs } from '../carry-over/character-report.js';
import { type Campaign, type Character, characterNamed, monsterNamed } from '../state/campaign.js';
import { optionsFor, rulesetIdOf, withOverrides } from '../state/overrides.js';
import { countOf, slotsLeft, usesLeft } from '../state/supplies.js';

/** A combatant as a request may give it: as a character or a monster by id, with any fields overridden. */
type CombatantReference = Partial<CombatantSpec> & { readonly monster?: string };

function specOf({ sheet: { hireling, ...sheet }, hp, spent, uses, conditions }: Character): CombatantSpec {
  const [slots, left] = [slotsLeft(sheet, spent), usesLeft(sheet, uses)];
  const spells = sheet.spells?.map((spell) =>
    spell.uses === undefined
      ? { ...spell, slots: countOf(slots, spell.id) }
      : { ...spell, uses: countOf(left, spell.id) },
  );
  const weapons = sheet.weapons?.map((weapon) =>
    typeof weapon === 'string' || weapon.uses === undefined ? weapon : { ...weapon, uses: countOf(left, weapon.id) },
  );
  return {
    ...sheet,
    hp,
    ...(spells && { spells }),
    ...(weapons && { weapons }),
    ...(conditions.length > 0 && { conditions }),
    character: sheet.id,
  };
}

/** Turns the characters and monsters that a request names into whole combatants. */
export class RosterResolver {
  /** The characters who enter with their present hit points and slots, and so must be reserved. */
  readonly fromRoster = new Set<string>();

  /** `combat` is the id of the combat that the request goes to. */
  constructor(
    private readonly campaign?: Campaign,
    private readonly combat = '',
  ) {}

  fight(fight: Fight): Fight {
    const sides = fight.sides.map((side, at) => ({
      ...side,
      combatants: this.resolveAll(side.combatants, `sides.${at}.`),
    }));
    if (!this.campaign && (fight as Partial<Fight>).ruleset === undefined)
      throw invalid('campaign', `The campaign "${fight.campaign}" is not kept here. Give the fight its own ruleset.`);
    if (!this.campaign) return { ...fight, sides };
    const { settings } = this.campaign;
    const {
      ruleset: given = settings.ruleset,
      dice = settings.dice,
      armour = settings.armour,
      options = {},
    } = fight as Partial<Fight>;
    const own = Object.keys(options).map(normalizeId);
    // The id of the campaign's own document stands for that document. A fight's own document is played as it is.
    const isOurs = typeof given === 'string' && normalizeId(given) === normalizeId(rulesetIdOf(settings.ruleset));
    const ruleset = isOurs ? settings.ruleset : given;
    const inherited =
      typeof ruleset === 'string' || ruleset === settings.ruleset ? optionsFor(ruleset, settings.options) : {};
    const defaults = omitBy(inherited, (_value, id) => own.includes(normalizeId(id)));
    return { ...fight, ruleset, dice, ...(armour && { armour }), options: { ...defaults, ...options }, sides };
  }

  /** `timeline` lets a corrected `join` bring a character as they first entered the fight. */
  command(given: GivenCommand, position: CommandPosition, timeline?: () => Timeline): GivenCommand {
    return atPosition(position, () => this.resolveJoins(given, '', timeline));
  }

  private resolveJoins<C extends GivenCommand>(given: C, path: string, timeline?: () => Timeline): C {
    const past = path === '' ? undefined : timeline;
    if (given.type === 'join') return { ...given, combatants: this.resolveAll(given.combatants, path, past) };
    if (given.type !== 'amend' && given.type !== 'insert') return given;
    return { ...given, command: this.resolveJoins(given.command, `${path}command.`, timeline) };
  }

  /** `past` is given for a `join` inside a correction. */
  private resolveAll(named: readonly CombatantReference[], path: string, past?: () => Timeline): CombatantSpec[] {
    return named.map((one, at) => this.resolveOne(one, `${path}combatants.${at}`, past));
  }

  /** The character as they first entered this fight, so that a correction does not bring in later hit points. */
  private asFirstEntered(character: Character, timeline: Timeline): CombatantSpec | undefined {
    const participant = this.campaign?.fights.get(this.combat)?.participants.get(character.sheet.id);
    return (
      enteredAs(timeline, character.sheet.id) ??
      (participant && { ...specOf(character), hp: participant.hp, maxHp: participant.maxHp })
    );
  }

  private resolveOne({ monster, ...given }: CombatantReference, path: string, past?: () => Timeline): CombatantSpec {
    const { campaign } = this;
    const { character, ...own } = given;
    if (monster !== undefined && character !== undefined)
      throw invalid(`${path}.monster`, `"${character}" cannot be both a character and a monster. Name one.`);
    if (campaign && monster !== undefined)
      return withOverrides(monsterNamed(campaign, monster, `${path}.monster`), own);
    if (campaign && character !== undefined) {
      const found = characterNamed(campaign, character, `${path}.character`);
      const entered = past && this.asFirstEntered(found, past());
      if (!entered) this.fromRoster.add(found.sheet.id);
      const spec = withOverrides(entered ?? specOf(found), own);
      const capped = own.hp === undefined && typeof spec.hp === 'number' && spec.hp > (spec.maxHp ?? Infinity);
      return capped ? { ...spec, hp: spec.maxHp as number } : spec;
    }
    if (monster === undefined && own.id !== undefined && own.hp !== undefined) return given as CombatantSpec;
    const advice = 'Give the fight a "campaign" that is kept here, or give this combatant its id, hp and ac.';
    const field = monster === undefined ? 'character' : 'monster';
    throw invalid(`${path}.${field}`, `Only a campaign knows the ${field} "${monster ?? character}". ${advice}`);
  }
}

/** Resolves a whole script without reserving anyone, as a simulation needs it. */
export function resolveScript({ fight, commands }: Script, campaign?: Campaign): Script {
  const resolver = new RosterResolver(campaign);
  return {
    fight: resolver.fight(fight),
    commands: commands.map((command, index) => resolver.command(command, { index })),
  };
}
