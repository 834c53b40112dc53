import {
  type Action,
  atHand,
  badTarget,
  kindFor,
  notAtHand,
  raised,
  sameForAll,
  oneCombatant,
  STRIKE,
  strike,
  type StrikeCommand,
  strikeRolls,
  type Weapon,
  weaponFor,
  wrongWeapon,
} from '../combat/index.js';
import { damageOf, S8, segmentsFor } from './arms.js';
import { deed, ONE_SEGMENT, S5 } from './cost.js';
import { cowed } from './cry.js';
import type { Figure, Segments } from './marks.js';
import { defence, readiness } from './stances.js';

/** One with nothing to shoot is refused, whatever is assumed here. */
const weaponIn = (actor: Figure, command: StrikeCommand): Weapon => weaponFor(actor, command) ?? STRIKE;

const blow = (type: StrikeCommand['type']): Action<Segments, StrikeCommand> =>
  deed<StrikeCommand>({
    type,
    cost(actor, command) {
      const segments = segmentsFor(weaponIn(actor, command));
      return segments === 1 ? ONE_SEGMENT : { segments, rule: S8 };
    },
    unfit(actor, command) {
      const weapon = weaponFor(actor, command);
      return wrongWeapon(actor, type, weapon) ?? (weapon && notAtHand(actor, weapon));
    },
    forms(actor) {
      const fitting = atHand(actor).filter(({ kind }) => kind === kindFor(type));
      return [...new Set(fitting.map(({ id }) => id))].map((weapon) => ({ weapon }));
    },
    aims: () => 'one',
    targetObjection: badTarget,
    targetingKey: sameForAll,
    rolls: (combat, command) => strikeRolls(damageOf(weaponIn(oneCombatant(combat, command.actor), command))),
    effect(play, actor, command) {
      const { combat } = play;
      const target = oneCombatant(combat, command.target, 'target');
      play.enforce(raised(badTarget(combat, command, target)));
      const weapon = weaponIn(actor, command);
      strike(play, command, {
        rule: S5,
        actor,
        target,
        weapon,
        damage: damageOf(weapon),
        toHit: [readiness(actor), cowed(combat, actor)],
        toAc: [defence(combat, target)],
      });
    },
  });

export const attack = blow('attack');

export const shoot = blow('shoot');
