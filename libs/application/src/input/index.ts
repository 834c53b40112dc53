export { byType } from './command-shape.js';
export { COMMAND_FORMS, oneOrMoreCommands, readCommands, readOneOrMore } from './commands.js';
export {
  fieldNamed,
  fieldsOf,
  type InputClass,
  namedSchema,
  namedSchemas,
  Optional,
  readInput,
  Required,
} from './fields.js';
export { CombatantInput, FightInput, readFight, SideInput } from './fight.js';
export * as is from './is.js';
export * from './script.js';
export { isRecord, type Schema, type Shape } from './shape.js';
export { utf8 } from './utf8.js';
