import {
  type AnyCommand,
  type Combat,
  type Combatant,
  diceModeOf,
  isTableRoll,
  listOf,
  membersOf,
  normalizeId,
  type TableDice,
} from '#engine';

/** The rolls that follow the fight's dice, whoever makes them (C21). */
const OF_THE_FIGHT = ['roll', 'putback'];

/** The rolls that a command's targets make, unless the command is a `save`. */
const OF_THE_TARGETS = ['save', 'keepspell'];

const named = (combat: Combat, ids: readonly string[]): Combatant[] =>
  ids.flatMap((id) => membersOf(combat, combat.names.get(normalizeId(id)) ?? id));

/** Who makes a roll that a command brings. It is nobody if the name fits nobody. */
function makersOf(combat: Combat, command: AnyCommand, name: string, given: TableDice[string]): Combatant[] {
  const actors = named(combat, listOf(command.actor));
  if (command.type === 'rollInitiative') return named(combat, [name]).filter((one) => actors.includes(one));
  if (!isTableRoll(given))
    return Object.keys(given).every((id) => named(combat, [id]).length > 0) ? named(combat, Object.keys(given)) : [];
  if (command.type === 'save' || !OF_THE_TARGETS.includes(name)) return actors;
  return named(combat, listOf(command.target ?? command.targets));
}

/** Why a player may not bring the rolls or the `modifier` of a command, if they may not. `own` is whom they play. */
export function whyNotTheirRoll(combat: Combat, own: readonly string[], command: AnyCommand): string | undefined {
  const atTable = ({ side }: Combatant): boolean => diceModeOf(combat, side) === 'table';
  const serverRolls = (field: string): string =>
    `The server rolls this in this combat, so a player brings no "${field}". Leave it out.`;
  if ('modifier' in command && !named(combat, listOf(command.actor)).every(atTable)) return serverRolls('modifier');
  for (const [typed, given] of Object.entries(command.dice ?? {})) {
    const name = normalizeId(typed);
    const makers = makersOf(combat, command, name, given);
    if (makers.length === 0 || makers.some(({ id }) => !own.includes(id)))
      return `The roll ${typed} belongs to someone whom you do not play. Leave it out, and the server rolls it.`;
    const followsFight = command.type !== 'rollInitiative' && OF_THE_FIGHT.includes(name);
    if (followsFight ? combat.dice !== 'table' : !makers.every(atTable)) return serverRolls('dice');
  }
  return undefined;
}
