import {
  selectCombatants,
  type CommandOf,
  defineEvent,
  firmObjection,
  hasLeft,
  idsOf,
  inWords,
  asJudgedInStep,
  updateCombatantState,
  type Modifier,
  type Objection,
  rule,
  oneCombatant,
  combatantById,
} from '../combat/index.js';
import { deed } from './cost.js';
import type { Cry, Figure, Segments, SegmentsCombat } from './marks.js';

export const S12 = rule(
  'S12',
  '**Battle cry**, for one who has it: the enemies in range (`targets`, default all) suffer † its `battleCry` ' +
    'value as a penalty to hit for the rest of the round. † Only the largest cry on a target counts.',
);

export const BattleCryRaised = defineEvent<{ actor: string; targets: readonly string[]; penalty: number }, Segments>(
  'BattleCryRaised',
  {
    describe: ({ actor, targets, penalty }) =>
      `${actor} raises a battle cry: -${penalty} to hit for ${inWords(targets) || 'nobody'}, for the rest of the round.`,
    apply: (combat, { targets, penalty }, seq) =>
      targets.reduce(
        (now, id) =>
          updateCombatantState(now, id, { cries: [...combatantById(now, id).marks.cries, { penalty, seq }] }),
        combat,
      ),
  },
);

function unmoved(actor: Figure, target: Figure): Objection | undefined {
  if (target.side !== actor.side) return hasLeft(target);
  return firmObjection(
    S12,
    `${target.id} is not an enemy of ${actor.id}`,
    'Name enemies, or leave out "targets" for all.',
  );
}

export const battleCry = deed<CommandOf<'battleCry'>>({
  type: 'battleCry',
  unfit: ({ id, sheet }) =>
    sheet.battleCry === undefined
      ? firmObjection(S12, `${id} has no battle cry`, 'Only one who enters with "battleCry" has one.')
      : undefined,
  aims: () => 'any',
  targetObjection: (combat, { actor }, target) => unmoved(oneCombatant(combat, actor), target),
  effect(play, actor, { targets: named }) {
    const against = (target: Figure): Objection | undefined => unmoved(actor, target);
    const targets = named
      ? selectCombatants(play, named, against)
      : play.combat.combatants.filter((one) => !against(one));
    play.emit(BattleCryRaised, S12, { actor: actor.id, targets: idsOf(targets), penalty: actor.sheet.battleCry ?? 0 });
  },
});

export const largestCry = ({ marks }: Figure): Cry | undefined =>
  marks.cries.reduce<Cry | undefined>((most, cry) => (most && most.penalty >= cry.penalty ? most : cry), undefined);

export function cowed(combat: SegmentsCombat, actor: Figure): Modifier {
  const cry = largestCry(asJudgedInStep(combat, actor));
  return { rule: S12.id, why: 'battle cry', value: cry ? -cry.penalty : 0, causes: cry ? [cry.seq] : [] };
}
