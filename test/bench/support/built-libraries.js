// The benchmark has a package.json of its own, so it imports the built libraries' index files by path.
export * from '../../../dist/libs/combats/src/index.js';
export * from '../../../dist/libs/input/src/index.js';
export * from '../../../dist/libs/services/src/index.js';
export * from '../../../dist/libs/simulation/src/index.js';
export * as engine from '../../../dist/libs/engine/src/index.js';
export {
  LOG_FILE,
  memoryStore,
  openDatabase,
  openFolder,
  openServer,
} from '../../../dist/libs/event-store/src/index.js';
