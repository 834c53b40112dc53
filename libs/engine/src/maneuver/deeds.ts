import {
  type Action,
  cannotWield,
  type CommandOf,
  defineEvent,
  inWords,
  isAbleInStep,
  updateCombatantState,
  Moved,
  objection,
  type Objection,
  OtherActionTaken,
  type Decision,
  raised,
  reject,
  rule,
  oneCombatant,
  toWield,
  cannotAct,
  WeaponsWielded,
} from '../combat/index.js';
import { chargeHome } from './charge.js';
import { disrupt } from './disruption.js';
import { M15 } from './in-hand.js';
import type { Figure, Maneuver, ManeuverCombat } from './marks.js';
import { isPending, isShot, M2, speedOf } from './speeds.js';

export const M3 = rule(
  'M3',
  '**Order.** Each speed is one simultaneous step, fully resolved before the next. `next` lists those who must ' +
    'roll or choose: shooters, throwers, casters. Every other declared action happens by itself as its step ' +
    'closes or is skipped, for those who could act when it opened.',
);

export const SpearReadied = defineEvent<{ actor: string }, Maneuver>('SpearReadied', {
  describe: ({ actor }) => `${actor} readies a spear.`,
});

export const CommandGiven = defineEvent<{ actor: string }, Maneuver>('CommandGiven', {
  describe: ({ actor }) => `${actor} gives a command.`,
});

/** Without `targets`, on every enemy. */
export const ClosedIn = defineEvent<{ actor: string; targets?: readonly string[] }, Maneuver>('ClosedIn', {
  describe: ({ actor, targets }) => `${actor} closes on ${targets?.length ? inWords(targets) : 'the enemy'}.`,
  apply: (combat, { actor }, seq) => updateCombatantState(combat, actor, { done: true, arrived: seq }),
});

/** The change of weapons that it declared has been made. */
export const GripChanged = defineEvent<{ actor: string }, Maneuver>('GripChanged', {
  bookkeeping: true,
  describe: ({ actor }) => `${actor} has changed weapons, as declared.`,
  apply: (combat, { actor }) => updateCombatantState(combat, actor, { done: true }),
});

/** It declared an action of this speed that needs no roll and no choice, and that is still to happen. */
export function hasDeed(combat: ManeuverCombat, one: Figure, phase: string): boolean {
  const action = one.declared?.action;
  return isPending(one) && speedOf(combat, one) === phase && action !== 'cast' && !isShot(action);
}

function happen(play: Decision<Maneuver>, { id: actor, declared }: Figure): void {
  if (!declared) return;
  const { action, targets, weapons = [], seq } = declared;
  if (action === 'readySpear') play.emit(SpearReadied, M2, { actor }, [seq]);
  else if (action === 'command') play.emit(CommandGiven, M2, { actor }, [seq]);
  else if (action === 'wield') play.emit(WeaponsWielded, M3, { actor, weapons }, [seq]);
  else if (action === 'move') play.emit(Moved, M3, { actor }, [seq]);
  else if (action === 'other') play.emit(OtherActionTaken, M3, { actor }, [seq]);
  else play.emit(ClosedIn, M3, { actor, ...(targets && { targets }) }, [seq]);
}

/** Carries out what happens by itself as the open step closes. */
export function doDeeds(play: Decision<Maneuver>): void {
  const { combat } = play;
  const { phase } = combat.step;
  const doers = combat.combatants.filter((one) => hasDeed(combat, one, phase) && isAbleInStep(combat, one));
  for (const one of doers) {
    if (phase !== 'immediate' || one.declared?.action !== 'charge') happen(play, one);
    else for (const { id } of chargeHome(play, one)) disrupt(play, id, one.id, one.declared.seq);
  }
}

/** These commands are never due, since the deed needs none. The referee can still force one with an override. */
function needsNoCommand(combat: ManeuverCombat, actor: Figure, type: string, grip?: readonly string[]): Objection[] {
  return raised(
    cannotAct(combat, actor),
    objection(M3, `${type} is not a command to give here`, 'Declare it, and it happens by itself as normal closes.'),
    grip && cannotWield(actor, toWield(actor, grip), M15),
  );
}

function changeGrip(play: Decision<Maneuver>, id: string, typed: readonly string[]): void {
  const actor = oneCombatant(play.combat, id);
  play.emit(WeaponsWielded, M3, { actor: id, weapons: toWield(actor, typed).map((weapon) => weapon.id) });
  if (actor.declared?.action === 'wield') play.emit(GripChanged, M3, { actor: id }, [actor.declared.seq]);
}

export const wield: Action<Maneuver, CommandOf<'wield'>> = {
  type: 'wield',
  objections: (combat, { actor, weapons }) => needsNoCommand(combat, oneCombatant(combat, actor), 'wield', weapons),
  execute: (play, { actor, weapons }) => changeGrip(play, actor, weapons),
};

export const move: Action<Maneuver, CommandOf<'move'>> = {
  type: 'move',
  objections: (combat, { actor, wield: grip }) => needsNoCommand(combat, oneCombatant(combat, actor), 'move', grip),
  execute(play, { actor, wield: grip }) {
    play.emit(Moved, M3, { actor });
    if (grip) changeGrip(play, actor, grip);
  },
};

export const other: Action<Maneuver, CommandOf<'other'>> = {
  type: 'other',
  objections(combat, { actor, segments }) {
    if (segments !== undefined) reject('segments', 'The maneuver rules have no segments. Leave that field out.');
    return needsNoCommand(combat, oneCombatant(combat, actor), 'other');
  },
  execute: (play, { actor }) => play.emit(OtherActionTaken, M3, { actor }),
};
