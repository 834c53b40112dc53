export * from './port.js';
export * from './encode-entry.js';
export * from './open-store.js';
export * from './sqlite/database.js';
export { type CopyProgress, CopyRefused, copyStore } from './copy/copy-store.js';
export { Aggregate, type EntryEnvelope } from './repository/aggregate.js';
export { applyStoredEntry, decodeStoredEntry, parseEntry } from './repository/decode-entry.js';
export type { StreamDefinition, StreamErrors } from './repository/stream-definition.js';
export { StreamRepository } from './repository/stream-repository.js';
