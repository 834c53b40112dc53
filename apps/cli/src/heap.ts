import { setFlagsFromString } from 'node:v8';

/**
 * For commands that run long. On a machine with much memory, V8 lets garbage grow to three times what is in use
 * before it collects.
 */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=50');
