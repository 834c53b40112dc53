import { setImmediate as nextTurn } from 'node:timers/promises';
import { SharedRuns } from './shared-runs.js';

function controlled() {
  const started: { signal: AbortSignal; finish: (value: string) => void }[] = [];
  const runs = new SharedRuns<string>((_key, signal) => new Promise((finish) => started.push({ signal, finish })));
  return { runs, started };
}

test('all who ask during a run share the next', async () => {
  const { runs, started } = controlled();
  const first = runs.get('a');
  await nextTurn();
  const later = Array.from({ length: 40 }, () => runs.get('a'));
  await nextTurn();
  expect(started).toHaveLength(1);
  started[0]!.finish('old');
  await nextTurn();
  started[1]!.finish('new');
  expect([await first, new Set(await Promise.all(later))]).toEqual(['old', new Set(['new'])]);
  expect(started).toHaveLength(2);
});

test('a run is cancelled only once all its callers have gone', async () => {
  const { runs, started } = controlled();
  const callers = [new AbortController(), new AbortController()];
  for (const { signal } of callers) void runs.get('a', signal);
  await nextTurn();
  callers[0]!.abort();
  expect(started[0]!.signal.aborted).toBe(false);
  callers[1]!.abort();
  expect(started[0]!.signal.aborted).toBe(true);
});
