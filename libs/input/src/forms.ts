import type { CommandFields } from '#engine';
import { type CommandForm, form, OrderInput } from './order.js';
import * as actions from './actions.js';
import * as rulings from './rulings.js';

type Forms = { readonly [T in keyof CommandFields]: CommandForm<CommandFields[T]> };

const aldo = { actor: 'aldo' };
const mira = { actor: 'mira' };
const sleep = { actor: 'mira', spell: 'sleep' };

/** Everything that is said in play. */
export const PLAY_FORMS: Forms = {
  declare: form(actions.DeclareInput, 'Declare an intent for this round.', { ...sleep, action: 'cast' }),
  reveal: form(OrderInput, 'maneuver: show all declarations, which then bind.', {}),
  rollInitiative: form(actions.InitiativeInput, 'Roll initiative.', { dice: { party: 2, raiders: 5 } }),
  attack: form(actions.StrikeInput, 'Attack in melee.', {
    ...aldo,
    target: 'goblin-1',
    dice: { attack: 15, damage: 4 },
  }),
  shoot: form(actions.StrikeInput, 'Shoot or throw.', { actor: 'goblin-1', target: 'mira', weapon: 'bow' }),
  cast: form(actions.CastInput, 'Cast a spell.', { ...sleep, targets: 'goblin' }),
  releaseSpell: form(actions.CastInput, 'maneuver: let go a spell held in hand.', { ...mira, targets: 'goblin-1' }),
  move: form(actions.MoveInput, 'Move.', aldo),
  wield: form(actions.WieldInput, 'Change the weapons in hand.', { ...aldo, weapons: ['dagger'] }),
  other: form(actions.OtherInput, 'Do anything else.', { ...aldo, note: 'Drinks a potion.' }),
  pass: form(actions.PassInput, 'Do nothing in this step.', { actor: 'goblin' }),
  advance: form(rulings.AdvanceInput, 'Close the open step, or all up to a phase.', { to: 'melee' }),
  forfeitSpell: form(actions.ForfeitSpellInput, 'phased: choose the slot that an interruption cost.', sleep),
  holdSpell: form(actions.HoldSpellInput, 'maneuver: finish a spell and keep it in hand.', mira),
  putBackSpell: form(actions.ActorSpellInput, 'maneuver: try to put a held spell back.', {
    ...mira,
    dice: { putBack: 4 },
  }),
  spoil: form(actions.ActorInput, 'maneuver: rule that a disrupted action fails.', mira),
  endMelee: form(actions.LeadingSideInput, 'maneuver: break off the melee.', { side: 'party' }),
  formPools: form(actions.PoolsInput, 'maneuver: divide the melee into pools.', {
    side: 'party',
    pools: [
      ['aldo', 'goblin-1', 'goblin-2'],
      ['mira', 'goblin-3'],
    ],
  }),
  checkMelee: form(OrderInput, 'maneuver: roll whether a tied melee goes on.', { dice: { continues: 4 } }),
  defend: form(actions.ActorInput, 'segments: spend a segment on armour class.', aldo),
  readyAttacks: form(actions.ActorInput, 'segments: spend a segment on later attack rolls.', aldo),
  battleCry: form(actions.BattleCryInput, 'segments: shake the enemies in range.', { ...aldo, targets: 'goblin' }),
  breathe: form(actions.BreatheInput, 'segments: use a breath weapon.', {
    actor: 'dragon',
    count: 3,
    targets: 'party',
  }),
  join: form(rulings.JoinInput, 'Bring in newcomers.', {
    side: 'raiders',
    combatants: [{ id: 'wolf', count: 2, hp: '2d8', ac: 12 }],
  }),
  leave: form(rulings.LeaveInput, 'Take combatants out of the fight.', { actor: 'goblin-3', reason: 'fled' }),
  switchSide: form(rulings.SwitchSideInput, 'Go over to another side.', { actor: 'goblin-2', side: 'party' }),
  unhide: form(actions.ActorsInput, 'Show hidden combatants to the players.', { actor: 'goblin-3' }),
  damage: form(rulings.AmountInput, 'Deal damage that is no attack.', { targets: 'aldo', amount: 3, note: 'A pit.' }),
  heal: form(rulings.AmountInput, 'Restore hit points.', { targets: 'aldo', amount: 2 }),
  condition: form(rulings.ConditionInput, 'Set a condition.', { targets: 'goblin', name: 'asleep', helpless: true }),
  clearCondition: form(rulings.ClearConditionInput, 'Clear a condition.', { targets: 'goblin-1', name: 'asleep' }),
  roll: form(rulings.RollInput, 'Record any other roll.', { roll: '2d6', note: 'Morale', dice: { roll: [3, 5] } }),
  note: form(rulings.NoteInput, 'Record a note.', { note: 'The ford is waist deep.' }),
  end: form(OrderInput, 'End the combat and reveal the secret of its dice.', {}),
  resolve: form(rulings.ResolveInput, 'Let the server play.', { until: 'round', actors: 'raiders' }),
};
