import {
  type Action,
  C2,
  castable,
  castSpell,
  chosenSpell,
  type CommandOf,
  firmObjection,
  inWords,
  nextUp,
  noSlot,
  objection,
  type Objection,
  outOfTurn,
  raised,
  rule,
  oneCombatant,
  type Spell,
  spellAiming,
  spellFor,
  spellNamed,
  cannotAct,
  whatIsAwaited,
} from '../combat/index.js';
import { disrupt, wasSpoiled } from './disruption.js';
import { gaveUp } from './giving-up.js';
import type { Figure, Maneuver, ManeuverCombat } from './marks.js';
import { boundTo, M1 } from './revealing.js';
import { isPending } from './speeds.js';

export const M14 = rule(
  'M14',
  '**Spells** are begun at the start of the phase and finished in `normal`, after the melee. † The spell is ' +
    'named when declared. One who is down by then does not cast, and keeps the slot.',
);

/** It has begun a spell, and has yet to finish it. */
export const isCasting = (one: Figure): boolean => one.declared?.action === 'cast' && isPending(one);

/** Why it cannot declare this spell. */
export function cannotBegin(actor: Figure, spell: string | undefined): Objection | undefined {
  if (spell !== undefined) return noSlot(actor, spellNamed(actor, spell));
  const spells = castable(actor).map(({ id }) => id);
  const instead = `Give "spell": ${inWords(spells, 'or')}.`;
  return noSlot(actor, undefined) ?? firmObjection(M14, 'A spell is named when it is declared', instead);
}

function notDue(combat: ManeuverCombat, actor: Figure, spell: Spell | undefined): Objection | undefined {
  const { id, declared } = actor;
  const { phase } = combat.step;
  const early = (): Objection =>
    objection(M14, 'A declared spell is finished in normal, after the melee', whatIsAwaited(combat));
  if (phase === 'declare') return cannotAct(combat, actor) ?? early();
  const bar = cannotAct(combat, actor);
  if (bar?.rule === C2 && declared?.action === 'cast') {
    return objection(M14, `${id} is down, and does not cast`, 'It keeps the slot.');
  }
  if (bar) return bar;
  if (declared?.action !== 'cast') return boundTo(actor, 'cast');
  if (declared.spell !== spell?.id) {
    return objection(M1, `${id} declared ${declared.spell}, not ${spell?.id}`, 'Only its targets may change.');
  }
  return gaveUp(actor) || wasSpoiled(actor) || (phase === 'normal' ? outOfTurn(combat, actor) : early());
}

/** Why it cannot now finish a spell, by casting it or by taking it in hand. */
export function cannotFinish(combat: ManeuverCombat, actor: Figure, typed: string | undefined): Objection[] {
  const spell = spellFor(actor, typed);
  return raised(notDue(combat, actor, spell), noSlot(actor, spell));
}

/** Those whose spell is due, each with that spell. */
export const castersDue = (combat: ManeuverCombat): { caster: Figure; spell: string }[] =>
  (combat.step.phase === 'normal' ? nextUp(combat) : []).flatMap((caster) =>
    caster.declared?.spell === undefined ? [] : { caster, spell: caster.declared.spell },
  );

export const cast: Action<Maneuver, CommandOf<'cast'>> = {
  type: 'cast',
  objections: (combat, { actor, spell }) => cannotFinish(combat, oneCombatant(combat, actor), spell),
  ...spellAiming,
  choices: (combat) => castersDue(combat).map(({ caster, spell }) => ({ type: 'cast', actor: caster.id, spell })),
  execute(play, { actor: id, spell, targets, saved }) {
    const actor = oneCombatant(play.combat, id);
    const { damaged } = castSpell(play, M14, { actor, spell: chosenSpell(actor, spell), targets, saved });
    for (const target of damaged) disrupt(play, target, id);
  },
};
