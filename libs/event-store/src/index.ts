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
export { Aggregate, type EntryEnvelope } from './repository/aggregate.js';
export { applyStoredEntry, decodeStoredEntry, parseEntry } from './repository/decode-entry.js';
export type { StreamDefinition, StreamErrors } from './repository/stream-definition.js';
export { StreamRepository } from './repository/stream-repository.js';
