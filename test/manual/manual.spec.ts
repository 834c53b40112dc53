// Installs the packed tarball outside the checkout, and follows the README and each page of docs/ there.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { scratch } from '../support/cli.js';

const run = promisify(execFile);
const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Blocks that need a checkout, a Docker engine, a database server or the sqlite3 program. */
const ELSEWHERE = /^(npm|docker|sqlite3) |esdb:/m;

const blocksOf = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```sh\n([^]*?)^```/gm)]
    .map(([, block]) => block!)
    .filter((block) => !ELSEWHERE.test(block));

const home = scratch();
const modules = join(home, 'node_modules');
const inherited = Object.entries(process.env).filter(([name]) => !/^(ROUNDKEEPER_|npm_(?!config))/.test(name));
const env = { ...Object.fromEntries(inherited), PATH: `${join(modules, '.bin')}${delimiter}${process.env.PATH}` };

beforeAll(async () => {
  await run('npm', ['pack', '--pack-destination', home]);
  const tarball = readdirSync(home).find((name) => name.endsWith('.tgz'))!;
  writeFileSync(join(home, 'package.json'), '{}');
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefix', home, join(home, tarball)], { env });
});

/** A new user's folder, with the service running on it. */
async function newcomer() {
  const cwd = join(scratch(), 'table');
  mkdirSync(cwd);
  symlinkSync(modules, join(cwd, 'node_modules'));
  cpSync(join(modules, 'roundkeeper/examples'), join(cwd, 'examples'), { recursive: true });
  const service = spawn('roundkeeper', ['serve', '--port', '0'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise<string>((resolve, reject) => {
    let printed = '';
    service.stdout.on('data', (text) => {
      const listening = /listening on (\S+)\n/.exec((printed += text));
      if (listening) resolve(listening[1]!);
    });
    service.on('exit', () => reject(new Error(`The service did not start: ${printed}`)));
  });
  return { cwd, url, stop: () => (service.kill(), once(service, 'exit')) };
}

test.each(pages.filter((page) => blocksOf(page).length > 0))('the commands and requests of %s work', async (page) => {
  const { cwd, url, stop } = await newcomer();
  const script = ['curl() { command curl --fail-with-body "$@"; }', ...blocksOf(page)]
    .join('\n')
    .replaceAll('http://127.0.0.1:3000', url);
  try {
    const { stdout } = await run('bash', ['-euo', 'pipefail', '-c', script], { cwd, env });
    expect(stdout.trim()).not.toBe('');
  } finally {
    await stop();
  }
});

test('the package serves its console and the API document', async () => {
  const { url, stop } = await newcomer();
  const texts = await Promise.all(
    ['/', '/docs', '/docs-json'].map(async (path) => (await fetch(url + path)).text()),
  ).finally(stop);
  expect(texts).toEqual([
    expect.stringContaining('<script'),
    expect.stringContaining('swagger'),
    expect.stringContaining('/api/v1/combats'),
  ]);
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (file: string) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
