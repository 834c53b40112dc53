export * from './port.js';
export * from './encode-entry.js';
export { LOG_FILE, makeFolder, memoryStore, openFolder, openServer, openStore, type StoreLocation } from './open.js';
export {
  closeDatabase,
  type Database,
  openDatabase,
  pragma,
  sqliteCode,
  type Statement,
  transaction,
} from './sqlite/database.js';
export { type CopyProgress, CopyRefused, copyStore } from './copy.js';
