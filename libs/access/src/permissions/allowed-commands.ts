import { type Combat, phaseOf } from '#engine';

/** The commands that a player may give, each for a character of their own. Any other is the referee's. */
export const PLAYER_COMMANDS: ReadonlySet<string> = new Set([
  ...['declare', 'attack', 'shoot', 'cast', 'move', 'wield', 'other', 'pass', 'forfeitSpell'],
  ...['holdSpell', 'releaseSpell', 'putBackSpell', 'defend', 'readyAttacks', 'battleCry', 'breathe'],
  ...['save', 'roll', 'rollInitiative'],
]);

/** The fields that a player's command may have. `override`, `private` and `saved` are rulings, and so are not here. */
export const PLAYER_FIELDS: ReadonlySet<string> = new Set([
  ...['type', 'actor', 'action', 'target', 'targets', 'weapon', 'weapons', 'wield', 'spell', 'art'],
  ...['segments', 'count', 'rest', 'note', 'against', 'roll', 'atLeast', 'atMost'],
]);

/** The further fields that a player may send when their side's dice are rolled at the table. */
export const TABLE_FIELDS: ReadonlySet<string> = new Set(['dice', 'modifier']);

/** Whether a command would be the initiative roll that ends declaring, which is the referee's to make (C21). */
export const isRefereesRoll = (combat: Combat, type: string): boolean =>
  type === 'rollInitiative' && phaseOf(combat).declaring === true && !combat.step.rolling;

/** The commands that a player gives in their own name and for no character, each with the fields that it may have. */
export const OWN_COMMANDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['note', ['type', 'note']],
  ['dispute', ['type', 'seq', 'reason']],
  ['undo', ['type']],
]);
