import {
  type Action,
  addSlots,
  updateCombatant,
  badSpellTarget,
  C2,
  cannotWield,
  castSpell,
  chosenSpell,
  type CommandOf,
  defineEvent,
  firmObjection,
  HANDS,
  handsTaken,
  held,
  inWords,
  lessOne,
  objection,
  type Objection,
  raised,
  reject,
  rule,
  type Rule,
  oneCombatant,
  type Spell,
  spellAims,
  spellNamed,
  spellRolls,
  toWield,
  cannotAct,
  type Weapon,
  wield,
} from '../combat/index.js';
import { cannotFinish, castersDue } from './casting.js';
import { disrupt } from './disruption.js';
import type { Figure, Maneuver, ManeuverCombat } from './marks.js';

export const M15 = rule(
  'M15',
  '**In hand.** Instead of casting, the caster may `holdSpell`: the slot is spent, the spell fills a free hand ' +
    'and everybody can see it. That hand holds no weapon: † `holdSpell` may put weapons away, naming those kept ' +
    'in `wield`. While able to act they may `releaseSpell` at any time, in any phase, at no cost in actions.',
);

export interface Holding {
  readonly actor: string;
  readonly spell: string;
}

export const SpellHeld = defineEvent<Holding, Maneuver>('SpellHeld', {
  describe: ({ actor, spell }) => `${actor} takes ${spell} in hand, where all can see it.`,
  apply: (combat, { actor, spell }, seq) =>
    updateCombatant(addSlots(combat, actor, spell, -1), actor, ({ inHand, marks, declared }) => ({
      inHand: [...inHand, spell],
      marks: { ...marks, done: marks.done || declared?.action === 'cast', held: [...marks.held, { spell, seq }] },
    })),
});

export const emptyHand = (combat: ManeuverCombat, { actor, spell }: Holding): ManeuverCombat =>
  updateCombatant(combat, actor, ({ inHand, marks }) => ({
    inHand: lessOne(inHand, (id) => id === spell),
    marks: { ...marks, held: lessOne(marks.held, (one) => one.spell === spell) },
  }));

export const SpellReleased = defineEvent<Holding, Maneuver>('SpellReleased', {
  describe: ({ actor, spell }) => `${actor} releases ${spell} from its hand.`,
  apply: emptyHand,
});

const keptWeapons = (actor: Figure, typed: readonly string[] | undefined): Weapon[] =>
  typed ? toWield(actor, typed, 'wield') : held(actor);

function noFreeHand(actor: Figure, kept: readonly Weapon[]): Objection | undefined {
  const { id, inHand } = actor;
  if (cannotWield({ ...actor, weapons: held(actor), inHand: [] }, kept)) {
    const holds = actor.wielding.length > 0 ? inWords(actor.wielding) : 'no weapon';
    const what = `${id} may put weapons away as it takes a spell in hand, but not draw any`;
    return objection(M15, what, `It holds ${holds}; name in "wield" only what it keeps.`);
  }
  if (handsTaken(kept) + inHand.length < HANDS) return undefined;
  const instead =
    inHand.length < HANDS
      ? 'Put weapons away by naming those kept in "wield"; [] keeps none.'
      : 'Cast this one, or first release one that it holds.';
  return objection(M15, `${id} has no free hand for the spell`, instead);
}

export const holdSpell: Action<Maneuver, CommandOf<'holdSpell'>> = {
  type: 'holdSpell',
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    return raised(...cannotFinish(combat, actor, command.spell), noFreeHand(actor, keptWeapons(actor, command.wield)));
  },
  choices: (combat) =>
    castersDue(combat).flatMap(({ caster, spell }) => {
      const command = { type: 'holdSpell' as const, actor: caster.id, spell };
      if (!noFreeHand(caster, held(caster))) return [command];
      return [...[...new Set(caster.wielding)].map((id) => [id]), []].map((kept) => ({ ...command, wield: kept }));
    }),
  execute(play, command) {
    const actor = oneCombatant(play.combat, command.actor);
    const spell = chosenSpell(actor, command.spell).id;
    const kept = keptWeapons(actor, command.wield);
    if (kept.map(({ id }) => id).join('\n') !== actor.wielding.join('\n')) wield(play, M15, actor.id, kept);
    play.emit(SpellHeld, M15, { actor: actor.id, spell }, [actor.declared?.seq]);
  },
};

/** The spell named, else the only one in its hands, if it holds any. */
function spellMeant(actor: Figure, typed: string | undefined): Spell | undefined {
  const spells = [...new Set(actor.inHand)];
  if (typed === undefined && spells.length > 1) {
    reject('spell', `${actor.id} holds more than one spell. Say which: ${inWords(spells, 'or')}.`);
  }
  const name = typed ?? spells[0];
  return name === undefined ? undefined : spellNamed(actor, name);
}

type OfHeldSpell = Pick<CommandOf<'releaseSpell'>, 'actor' | 'spell'>;

/** The held spell that an accepted command means, and the entry that put it in hand. */
export function heldSpell(combat: ManeuverCombat, command: OfHeldSpell): { spell: Spell; since: number } {
  const actor = oneCombatant(combat, command.actor);
  const spell = spellMeant(actor, command.spell) as Spell;
  return { spell, since: actor.marks.held.find((one) => one.spell === spell.id)?.seq ?? 0 };
}

/** Why it cannot do with a held spell what `source` allows. */
export function cannotLetGo(combat: ManeuverCombat, command: OfHeldSpell, source: Rule): Objection[] {
  const actor = oneCombatant(combat, command.actor);
  const { id, inHand } = actor;
  const spell = spellMeant(actor, command.spell);
  const bar = cannotAct(combat, actor);
  const instead = inHand.length > 0 ? `It holds ${inWords(inHand)}.` : 'Declare cast, then holdSpell in normal.';
  return raised(
    bar?.rule === C2 ? { ...bar, rule: source } : bar,
    !(spell && inHand.includes(spell.id)) &&
      firmObjection(source, `${id} has no ${spell?.id ?? 'spell'} in hand`, instead),
  );
}

/** A command of this type for each spell in anyone's hand. */
export const forEachHeld = <T extends string>({ combatants }: ManeuverCombat, type: T): ({ type: T } & Holding)[] =>
  combatants.flatMap(({ id, inHand }) => [...new Set(inHand)].map((spell) => ({ type, actor: id, spell })));

export const releaseSpell: Action<Maneuver, CommandOf<'releaseSpell'>> = {
  type: 'releaseSpell',
  anytime: true,
  objections: (combat, command) => cannotLetGo(combat, command, M15),
  aims: (combat, command) => spellAims(heldSpell(combat, command).spell),
  targetObjection: (combat, command, target) => badSpellTarget(combat, heldSpell(combat, command).spell, target),
  rolls: (combat, { actor, spell }) => spellRolls(spellMeant(oneCombatant(combat, actor), spell)),
  choices: (combat) => forEachHeld(combat, 'releaseSpell'),
  execute(play, command) {
    const { actor: id, targets, saved } = command;
    const { spell, since } = heldSpell(play.combat, command);
    play.emit(SpellReleased, M15, { actor: id, spell: spell.id }, [since]);
    const actor = oneCombatant(play.combat, id);
    const { damaged } = castSpell(play, M15, { actor, spell, targets, saved, heldSince: since });
    for (const target of damaged) disrupt(play, target, id);
  },
};
