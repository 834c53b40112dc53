import { compact } from 'es-toolkit';
import {
  badTarget,
  kindFor,
  strike,
  type StrikeCommand,
  strikeRolls,
  weaponFor,
  wrongWeapon,
} from '../../actions/attacks.js';
import { atHand, notAtHand, STRIKE } from '../../combatants/hands.js';
import { oneCombatant } from '../../state/lookup.js';
import type { Action } from '../../state/ruleset.js';
import type { Weapon } from '../../state/sheet.js';
import { sameForAll } from '../../views/offer-targets.js';
import { battleCryPenalty } from './battle-cry.js';
import { ONE_SEGMENT, paidAction, S5 } from './cost.js';
import { defence, readiness } from './stances.js';
import type { Segments, SegmentsCombatant } from './state.js';
import { damageOf, S8, segmentsFor } from './weapons.js';

/** The weapon of an attack or shot. The fallback is never used for a shot, which is refused without a weapon. */
const weaponIn = (actor: SegmentsCombatant, command: StrikeCommand): Weapon => weaponFor(actor, command) ?? STRIKE;

const blow = (type: StrikeCommand['type']): Action<Segments, StrikeCommand> =>
  paidAction<StrikeCommand>({
    type,
    cost(actor, command) {
      const segments = segmentsFor(weaponIn(actor, command));
      return segments === 1 ? ONE_SEGMENT : { segments, rule: S8 };
    },
    unfit(actor, command) {
      const weapon = weaponFor(actor, command);
      return wrongWeapon(actor, type, weapon) ?? (weapon && notAtHand(actor, weapon));
    },
    variants(actor) {
      const fitting = atHand(actor).filter(({ kind }) => kind === kindFor(type));
      return [...new Set(fitting.map(({ id }) => id))].map((weapon) => ({ weapon }));
    },
    aims: () => 'one',
    targetObjection: badTarget,
    targetingKey: sameForAll,
    rolls: (combat, command) => strikeRolls(damageOf(combat, weaponIn(oneCombatant(combat, command.actor), command))),
    effect(decision, actor, command) {
      const { combat } = decision;
      const target = oneCombatant(combat, command.target, 'target');
      decision.enforce(compact([badTarget(combat, command, target)]));
      const weapon = weaponIn(actor, command);
      strike(decision, command, {
        rule: S5,
        actor,
        target,
        weapon,
        damage: damageOf(combat, weapon),
        toHit: [readiness(combat, actor), battleCryPenalty(combat, actor)],
        toAc: [defence(combat, target)],
      });
    },
  });

export const attack = blow('attack');

export const shoot = blow('shoot');
