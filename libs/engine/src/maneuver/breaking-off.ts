import {
  type Action,
  closeStep,
  type CommandOf,
  firmObjection,
  inWords,
  objection,
  type Objection,
  raised,
  rule,
  type Rule,
  sideOf,
  whatIsAwaited,
} from '../combat/index.js';
import { anyBlowEntered, type Maneuver, type ManeuverCombat, type Melee } from './marks.js';
import { breakUp, meleesOf, meleesOn } from './melee.js';
import { isTied } from './tie.js';

export const M10 = rule(
  'M10',
  '**Breaking off.** The side with the initiative may `endMelee` at the start of any of its rounds, † the first ' +
    'included: before any attack or shot is entered in that round. † This ends every melee that it leads.',
);

/** The melees that a side leads; for one that leads none, and so needs an override, those that it is in. */
export function meleesFor(combat: ManeuverCombat, side: string): readonly Melee[] {
  const own = meleesOf(combat, side);
  const led = own.filter(({ initiative }) => initiative === side);
  return led.length > 0 ? led : own;
}

/** Why a side may not do what `source` allows the side with the initiative. */
export function notLeading(combat: ManeuverCombat, side: string, source: Rule): Objection | undefined {
  const melees = meleesFor(combat, sideOf(combat, side));
  if (!combat.initiative || melees.length === 0) {
    return firmObjection(source, `No melee is being fought by ${side}`, whatIsAwaited(combat));
  }
  const leaders = melees.flatMap(({ initiative }) => initiative ?? []);
  if (leaders.includes(side)) return undefined;
  const instead = leaders.length > 0 ? `It is with ${inWords(leaders)}.` : 'On a tie nobody has it; fight the round.';
  return objection(source, `The initiative is not with ${side}`, instead);
}

export const endMelee: Action<Maneuver, CommandOf<'endMelee'>> = {
  type: 'endMelee',
  objections: (combat, { side }) =>
    raised(
      notLeading(combat, side, M10),
      (combat.step.phase !== 'melee' || anyBlowEntered(combat)) &&
        objection(
          M10,
          'A melee can be broken off only at the start of a round, before any attack or shot',
          'Send endMelee as its next round opens.',
        ),
    ),
  choices: (combat) =>
    [...new Set(meleesOn(combat).flatMap(({ initiative }) => initiative ?? []))].map((side) => ({
      type: 'endMelee',
      side,
    })),
  execute(play, { side }) {
    for (const melee of meleesFor(play.combat, side)) breakUp(play, M10, melee, `it is broken off by ${side}`);
    const left = meleesOn(play.combat);
    if (play.combat.step.phase === 'melee' ? left.length === 0 : !left.some(isTied)) closeStep(play);
  },
};
