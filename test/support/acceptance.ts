import { readdirSync, readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import type { Answer, Call } from './service.js';

const FOLDER = new URL('../acceptance/', import.meta.url);
const PER_COMBATANT = ['hp', 'side', 'wielding', 'slots', 'inHand', 'conditions', 'segments', 'ac', 'maxHp', 'uses'];

export const CASE_FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.yaml'));

export const readCases = (file: string): any[] =>
  parseAllDocuments(readFileSync(new URL(file, FOLDER), 'utf8')).map((document) => document.toJS());

const sorted = (value: any) => (Array.isArray(value) ? [...value].sort() : value);

function expectState(state: any, wanted: Record<string, any> = {}) {
  for (const [field, value] of Object.entries(wanted)) {
    const byCombatant = PER_COMBATANT.includes(field) || (field === 'status' && typeof value === 'object');
    const shown =
      field === 'due' ? state.due.map(({ command }: any) => `${command.type} ${command.actor}`) : state[field];
    const pairs = byCombatant
      ? Object.keys(value).map((id) => [id, state.combatants.find((one: any) => one.id === id)?.[field], value[id]])
      : [['the combat', shown, value]];
    for (const [of, actual, expected] of pairs) {
      expect({ of, [field]: sorted(actual) }).toEqual({ of, [field]: sorted(expected) });
    }
  }
}

/** Each of `emits` must match an event of its own, and no further event may have a type in `never`. */
function expectEvents(events: any[], emits: any[] = [], never: string[] = []) {
  const unmatched = [...events];
  for (const { type, ...data } of emits) {
    const wanted = expect.objectContaining({ type, data: expect.objectContaining(data) });
    expect(unmatched).toContainEqual(wanted);
    const found = unmatched.findIndex((event) => wanted.asymmetricMatch(event));
    unmatched.splice(found, 1);
  }
  expect(unmatched.filter(({ type }) => never.includes(type))).toEqual([]);
  expect(events.filter(({ rule, text }) => !rule || !text)).toEqual([]);
}

function expectRefusal({ status, body }: Answer, refused: unknown, needs?: string[]) {
  expect([refused].flat()).toContain(status === 422 ? body.rule : status);
  expect(body.detail).toBeTruthy();
  if (needs) expect(sorted(body.needs?.map(({ name }: any) => name))).toEqual(sorted(needs));
}

/** Plays one case against a service, and checks all that it expects. */
export async function playCase(call: Call, { title, commands = [], refused, ...fight }: any) {
  const created = await call('POST', '/combats', { name: title, dice: 'table', ...fight });
  if (refused) return expectRefusal(created, refused);
  expect(created).toMatchObject({ status: 201, text: expect.any(String) });
  const path = `/combats/${created.body.id}`;
  const seqs = new Map<string, number>();
  let { state } = created.body;

  for (const [index, step] of commands.entries()) {
    const { as, of, expect: wanted, emits, never, refused, needs, dropped, ...command } = step;
    let answer: Answer | undefined;
    try {
      if (command.type) {
        answer = await call('POST', `${path}/commands`, of ? { ...command, seq: seqs.get(of) } : command);
        if (refused) expectRefusal(answer, refused, needs);
        else {
          expect(answer.status).toBe(200);
          ({ state } = answer.body);
          if (as) seqs.set(as, answer.body.seq);
          expectEvents(answer.body.events, emits, never);
        }
        const droppedSeqs = answer.body.dropped?.map(({ seq }: any) => seq) ?? [];
        if (dropped) expect(sorted(droppedSeqs)).toEqual(sorted(dropped.map((label: string) => seqs.get(label))));
        expect((await call('GET', path)).body).toEqual(state);
      }
      expectState(state, wanted);
    } catch (error: any) {
      throw new Error(
        `Command ${index + 1}, ${JSON.stringify(command)}: ${answer?.body?.detail ?? ''}\n${error.message}`,
        { cause: error },
      );
    }
  }
}

/** Declares a test for each case, against the service that `service` gives once the tests run. */
export function describeAcceptance(service: () => { call: Call }, files = CASE_FILES) {
  describe.each(files)('%s', (file) => {
    for (const one of readCases(file)) it(one.title, () => playCase(service().call, one));
  });
}
