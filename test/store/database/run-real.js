// npm run test:real -- PROGRAM [Jest's options]. Runs the tests of EventStoreDB on real nodes, each started by PROGRAM.
import { spawnSync } from 'node:child_process';

const SPECS = ['contract', 'acceptance', 'cluster', 'damage', 'logins', 'projection', 'restore'];

const [program, ...options] = process.argv.slice(2);
if (!program) {
  console.error('Name the program that starts one node, as in: npm run test:real -- /usr/bin/eventstored');
  process.exit(2);
}

const files = SPECS.map((name) => `test/store/${name}.spec.ts`);
const env = { ...process.env, ROUNDKEEPER_TEST_SERVER: program, ROUNDKEEPER_TEST_STORE: '' };
const args = ['run', 'jest', '--', ...files, '--runInBand', '--testTimeout=300000', ...options];
process.exit(spawnSync('npm', args, { env, stdio: 'inherit' }).status ?? 1);
