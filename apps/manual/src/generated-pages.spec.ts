import { readdirSync, readFileSync } from 'node:fs';
import { generatedPages } from './generated-pages.js';

test('docs/rules and docs/events.md say what the code says; `npm run docs:rules` writes them anew', () => {
  const paths = [
    ...readdirSync('docs/rules').map((name) => `docs/rules/${name}`),
    'docs/events.md',
    'docs/ruleset.schema.json',
  ];
  const written = paths.map((path) => [path, readFileSync(path, 'utf8').replaceAll('\r\n', '\n')]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(generatedPages()));
});
