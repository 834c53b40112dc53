export * from './port.js';
export * from './seal.js';
