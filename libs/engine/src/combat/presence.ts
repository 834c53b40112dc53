import { choose } from './choosing.js';
import type { CommandOf } from './commands.js';
import { fact } from './fact.js';
import { sideOf, single } from './names.js';
import { C11 } from './play.js';
import { firmly, type Objection } from './refusal.js';
import { rule } from './rule.js';
import type { Action } from './ruleset.js';
import { alter } from './revising.js';
import type { Combatant, Shape } from './state.js';

export const C9 = rule(
  'C9†',
  '**Coming and going.** At any time combatants may `join`, `leave` (fled, surrendered, withdrawn) or ' +
    '`switchSide`. A newcomer can be targeted at once, and acts from the next step that opens with a place for ' +
    "it: with no initiative count (its side's in `phased`, its own in `segments`) that is next round, and it is " +
    'in no melee already formed under M6. One who switched sides acts again from the next round. One who left can ' +
    'be neither actor nor target. None of these rolls anything again or moves play backwards.',
);

export const hasLeft = ({ id, left }: Combatant): Objection | undefined =>
  left ? firmly(C9, `${id} has left the combat`, 'Name someone who is still in it.') : undefined;

export const CombatantLeft = fact<{ actor: string; reason?: string }>('CombatantLeft', {
  tell: ({ actor, reason }) => `${actor} leaves the combat${reason ? `: ${reason}` : ''}.`,
  apply: (combat, { actor }) => alter(combat, actor, () => ({ left: true })),
});

export const SideSwitched = fact<{ actor: string; side: string }>('SideSwitched', {
  tell: ({ actor, side }) => `${actor} goes over to ${side}.`,
  apply: (combat, { actor, side }) => alter(combat, actor, () => ({ side, turned: true })),
});

export const CombatantSeen = fact<{ actor: string }>('CombatantSeen', {
  tell: ({ actor }) => `${actor} comes into view.`,
  apply: (combat, { actor }) => alter(combat, actor, () => ({ hidden: false })),
});

export const leave: Action<Shape, CommandOf<'leave'>> = {
  type: 'leave',
  anytime: true,
  carryOut(play, { actor, reason }) {
    for (const { id } of choose(play, actor, hasLeft, 'actor')) {
      play.emit(CombatantLeft, C9, { actor: id, ...(reason !== undefined && { reason }) });
    }
  },
};

export const switchSide: Action<Shape, CommandOf<'switchSide'>> = {
  type: 'switchSide',
  anytime: true,
  objections: (combat, { actor }) => [hasLeft(single(combat, actor)) ?? []].flat(),
  carryOut(play, { actor, side }) {
    if (single(play.combat, actor).side !== sideOf(play.combat, side)) play.emit(SideSwitched, C9, { actor, side });
  },
};

export const unhide: Action<Shape, CommandOf<'unhide'>> = {
  type: 'unhide',
  anytime: true,
  carryOut(play, { actor }) {
    for (const { id, hidden } of choose(play, actor, () => undefined, 'actor')) {
      if (hidden) play.emit(CombatantSeen, C11, { actor: id });
    }
  },
};
