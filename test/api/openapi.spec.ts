import { COMMAND_DEFINITIONS } from '#input';
import { OPENING, startFight } from '../support/fights.js';
import { useService } from '../support/service.js';

const service = useService();

let document;
beforeAll(async () => {
  document = await (await fetch(`${service.url}/docs-json`)).json();
});

const resolved = (schema) => (schema.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema);
const operations = () =>
  Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods).map(([method, operation]) => ({ name: `${method} ${path}`, ...operation })),
  );

/** The places where a value lacks a required field, or has another type than its schema says. */
function misfits(schema, value, path = ''): string[] {
  const { type, nullable, required = [], properties = {}, items } = resolved(schema);
  if (!type || (value === null && nullable)) return [];
  const actual = Array.isArray(value) ? 'array' : Number.isInteger(value) && type === 'integer' ? type : typeof value;
  if (value === null || actual !== type) return [path];
  if (items) return value.flatMap((one, index) => misfits(items, one, `${path}.${index}`));
  return Object.keys(properties)
    .filter((name) => name in value || required.includes(name))
    .flatMap((name) => misfits(properties[name], value[name], `${path}.${name}`));
}

it('has a schema and an example for every command', () => {
  const { mapping } = document.components.schemas.Command.discriminator;
  for (const type of Object.keys(COMMAND_DEFINITIONS)) {
    const schema = resolved({ $ref: mapping[type] });
    expect(schema).toMatchObject({ example: { type }, properties: { type: { enum: [type] } } });
    expect(misfits(schema, schema.example)).toEqual([]);
  }
});

it('refers only to schemas that it has', () => {
  const names = [...JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name!);
  expect(names.filter((name) => !(name in document.components.schemas))).toEqual([]);
});

it('describes every route, its path and its answer', () => {
  for (const { name, summary, responses, parameters } of operations()) {
    const inPath = parameters.filter((one) => one.in === 'path').map((one) => `{${one.name}}`);
    const success = Object.keys(responses).some((status) => status.startsWith('2'));
    expect([name, Boolean(summary), success, inPath.sort()]).toEqual([
      name,
      true,
      true,
      (name.match(/{\w+}/g) ?? []).sort(),
    ]);
  }
});

it('describes the answers as they are', async () => {
  const combat = await startFight(service.call, { commands: OPENING });
  const routes = [
    ['post', '/combats/{id}/commands', { type: 'undo', reason: 'Too soon.' }],
    ['get', '/rulesets'],
  ];
  for (const tail of ['', '/events', '/replay', '/explain/{seq}', '/verify'])
    routes.push(['get', `/combats/{id}${tail}`]);
  for (const [method, path, sent] of routes as [string, string, object?][]) {
    const { body } = await service.call(method, path.replace('/combats/{id}', combat).replace('{seq}', '3'), sent);
    const { schema } = document.paths[`/api/v1${path}`][method].responses[200].content['application/json'];
    expect(misfits(schema, body, path)).toEqual([]);
  }
});

it('has a page at /docs', async () => {
  expect(await (await fetch(`${service.url}/docs`)).text()).toContain('Roundkeeper API');
});
