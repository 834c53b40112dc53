import {
  type Action,
  addSlots,
  castable,
  type CommandOf,
  countOf,
  die,
  defineEvent,
  firmObjection,
  hasLeft,
  idsOf,
  updateCombatantState,
  noSlot,
  objection,
  type Objection,
  option,
  type Decision,
  raised,
  type ExpectedRoll,
  rule,
  oneCombatant,
  SPARE_KEEP_SPELL,
  spellFor,
  SpellInterrupted,
  spellNamed,
  combatantById,
} from '../combat/index.js';
import type { Figure, Phased, PhasedCombat } from './marks.js';

export const P10 = rule(
  'P10',
  '**Interruption.** An attack or shot aimed at a declared caster before their step interrupts the spell, † hit ' +
    "or miss, and uses up their action. † So does a spell aimed at them that is damaging or an enemy's. Under " +
    "C3, nothing in the caster's own simultaneous step interrupts. † A caster who is down or helpless at their " +
    'step does not cast, and loses no slot for that. Option `interruptOn` (`attack`, `hit`).',
);

export const P11 = rule(
  'P11',
  '**The slot.** An interrupted caster rolls a d6 (`keepSpell`) and keeps the slot on 5 or 6. † The first roll ' +
    'entered stands. † If the spell was unnamed and they have slots of more than one spell, they choose the loss ' +
    'with `forfeitSpell`, at any time; until then they cannot declare another spell.',
);

export const interruptOn = option(
  'interruptOn',
  P10,
  ['attack', 'hit'],
  'Whether any attack on a caster interrupts the spell, or only one that hits.',
);

const KEEPS_SLOT_FROM = 5;

/** It declared a spell, and its step is still to come. */
function isCasting(combat: PhasedCombat, one: Figure): boolean {
  const { step } = combat;
  if (one.declared?.action !== 'cast' || one.marks.acted || one.turned || step.phase === 'auxiliaryFire') return false;
  const count = countOf(combat, one.side);
  return step.phase === 'declare' || (count !== undefined && (step.phase !== 'melee' || (step.count ?? 0) > count));
}

export const keepSpellRoll = (combat: PhasedCombat): ExpectedRoll => ({
  ...SPARE_KEEP_SPELL,
  spare: !combat.combatants.some((one) => isCasting(combat, one)),
});

/** Interrupts those of `targets` who are casting. */
function interrupt(play: Decision<Phased>, by: Figure, targets: readonly Figure[]): void {
  const casters = targets.map(({ id }) => combatantById(play.combat, id)).filter((one) => isCasting(play.combat, one));
  for (const caster of casters) {
    const roll = play.dice.roll('keepSpell', die(6), { of: { one: caster.id, all: idsOf(casters) } });
    const spell = spellFor(caster)?.id;
    const interruption = {
      caster: caster.id,
      ...(spell !== undefined && { spell }),
      by: by.id,
      slotLost: roll.value < KEEPS_SLOT_FROM,
      roll,
      under: P11.id,
    };
    play.emit(SpellInterrupted, P10, interruption, [caster.declared?.seq, play.combat.initiative?.seq]);
  }
}

export function interruptByBlow(play: Decision<Phased>, actor: Figure, target: Figure, hit: boolean): void {
  if (target.declared && (hit || interruptOn.of(play.combat) === 'attack')) interrupt(play, actor, [target]);
}

export function interruptBySpell(
  play: Decision<Phased>,
  actor: Figure,
  targets: readonly Figure[],
  damaging: boolean,
): void {
  interrupt(
    play,
    actor,
    targets.filter(({ side }) => damaging || side !== actor.side),
  );
}

export const wasInterrupted = ({ id, marks }: Figure): Objection | false =>
  marks.interrupted &&
  objection(P10, `${id}'s spell was interrupted, which used up its action`, 'It may declare again next round.');

export const owesSlot = ({ id, marks }: Figure): Objection | false =>
  marks.owes !== null && objection(P11, `${id} has yet to say which spell it lost`, 'Send forfeitSpell first.');

export const SpellForfeited = defineEvent<{ actor: string; spell: string }, Phased>('SpellForfeited', {
  describe: ({ actor, spell }) => `${actor} gives up a slot of ${spell}.`,
  apply: (combat, { actor, spell }) => updateCombatantState(addSlots(combat, actor, spell, -1), actor, { owes: null }),
});

export const forfeitSpell: Action<Phased, CommandOf<'forfeitSpell'>> = {
  type: 'forfeitSpell',
  anytime: true,
  objections(combat, command) {
    const actor = oneCombatant(combat, command.actor);
    const spell = spellNamed(actor, command.spell);
    return raised(
      hasLeft(actor),
      actor.marks.owes === null &&
        firmObjection(
          P11,
          `${actor.id} has no lost spell to choose`,
          'Only an interrupted, unnamed spell is forfeited.',
        ),
      noSlot(actor, spell),
    );
  },
  choices: ({ combatants }) =>
    combatants
      .filter(({ marks }) => marks.owes !== null)
      .flatMap((one) => castable(one).map(({ id }) => ({ type: 'forfeitSpell' as const, actor: one.id, spell: id }))),
  execute(play, command) {
    const actor = oneCombatant(play.combat, command.actor);
    play.emit(SpellForfeited, P11, { actor: actor.id, spell: spellNamed(actor, command.spell).id }, [
      actor.marks.owes ?? undefined,
    ]);
  },
};
