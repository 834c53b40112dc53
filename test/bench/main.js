// npm run bench [name...]. Each case runs in a process of its own, so that none inherits a heap or a warm compiler.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import Table from 'cli-table3';

// prettier-ignore
const CASES = [
  'http', 'process', 'length', 'cold', 'simulation', 'latency', 'correction', 'crowd', 'rebuild', 'queries', 'memory',
  'largest', 'screen',
  ...(process.env.ROUNDKEEPER_TEST_STORE ? ['eventstoredb'] : []),
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !CASES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${CASES.join(', ')}.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'roundkeeper-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
process.on('SIGINT', () => process.exit(130));

const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), ${process.platform} ${process.arch}`;
console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0].toFixed(1)} at the start, data in ${tmpdir()}`);

const head = ['Work : beside', 'Work', 'Beside', 'Ratio', 'Spread', 'Target', ''];
const table = new Table({ head, style: { head: [], border: [], compact: true } });
for (const name of asked.length > 0 ? asked : CASES) {
  const start = performance.now();
  const child = fork(new URL('support/run-case.js', import.meta.url), [name], {
    env: { ...process.env, BENCH_SCRATCH: scratch },
  });
  child.on('message', (rows) => table.push(...rows));
  const [code] = await once(child, 'close');
  if (code !== 0) process.exitCode = 1;
  console.error(`${name} ${code === 0 ? 'took' : 'FAILED after'} ${Math.round((performance.now() - start) / 1000)} s`);
}
console.log(table.toString());
console.log(
  'Figures are medians, and the spread is the lowest and highest ratio of a repeat. See docs/performance.md.',
);
