import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** Starts the stand-in for EventStoreDB as a process of its own. `server/faults.mjs` lists what `arm` can do. */
export async function startTestServer(secure?: { nodes: number; certificates: string }) {
  const main = fileURLToPath(new URL('server/main.mjs', import.meta.url));
  const child = spawn(process.execPath, [main, ...(secure ? ['0', `${secure.nodes}`, secure.certificates] : [])], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const answer = async () => JSON.parse((await lines.next()).value);
  const control = (...call: unknown[]) => {
    child.stdin.write(`${JSON.stringify(call)}\n`);
    return answer();
  };
  return {
    url: (await answer()) as string,
    control,
    arm: (fault: string, options: { times?: number; after?: number } = {}) => control('arm', fault, options),
    heal: () => control('heal'),
    hangUp: () => control('hangUp'),
    listen: () => control('listen'),
    counts: () => control('counts'),
    events: (stream: string): Promise<any[]> => control('events', stream),
    edit: (stream: string, revision: number, change: { type?: string; data?: string }) =>
      control('edit', stream, revision, change),
    async stop() {
      child.stdin.end();
      await exited;
    },
  };
}
