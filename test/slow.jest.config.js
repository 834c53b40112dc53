import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import base from '../jest.config.js';
import { SLOW_FILES } from './quick.jest.config.js';

// Jest's workers inherit this, and support/runs.ts reads it.
process.env.SLOW_TESTS = '1';

const rootDir = join(import.meta.dirname, '..');

/** The spec files of which `npm test` runs only a part. */
const shortened = ['apps', 'libs', 'test']
  .flatMap((folder) =>
    readdirSync(join(rootDir, folder), { recursive: true }).map((file) => join(rootDir, folder, file)),
  )
  .filter((file) => file.endsWith('.spec.ts') && readFileSync(file, 'utf8').includes('/support/runs.js'));

export default {
  ...base,
  rootDir,
  testMatch: [...SLOW_FILES, ...shortened],
};
