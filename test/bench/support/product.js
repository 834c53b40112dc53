// The benchmark has a package.json of its own, so it names the build by path.
export * from '../../../dist/libs/application/src/index.js';
export { secretOfSeed, serverDice } from '../../../dist/libs/application/src/log/dice.js';
export * as engine from '../../../dist/libs/engine/src/index.js';
export { LOG_FILE, memoryStore, openDatabase, openFolder } from '../../../dist/libs/event-store/src/index.js';
