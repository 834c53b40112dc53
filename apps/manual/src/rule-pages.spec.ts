import { readdirSync, readFileSync } from 'node:fs';
import { rulePages } from './rule-pages.js';

test('docs/rules says what the code says; `npm run docs:rules` writes it anew', () => {
  const paths = readdirSync('docs/rules').map((name) => `docs/rules/${name}`);
  const written = paths.map((path) => [path, readFileSync(path, 'utf8').replaceAll('\r\n', '\n')]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(rulePages()));
});
