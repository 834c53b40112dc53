import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { clamp } from 'es-toolkit';

const GARBAGE_BYTES = 20_000_000;

/**
 * On a machine with much memory, V8 lets garbage grow to three times what is in use before it collects. It takes only a
 * share as a limit, so that share is lowered as the heap grows.
 */
export function limitGarbage(): void {
  let current = 0;
  const adjust = (): void => {
    const percent = clamp(10 * Math.round((10 * GARBAGE_BYTES) / getHeapStatistics().used_heap_size), 10, 50);
    if (percent !== current) setFlagsFromString(`--heap-growing-percent=${percent}`);
    current = percent;
  };
  adjust();
  setInterval(adjust, 250).unref();
}
