import type { ProblemExtras } from '#input';
import { currentToken } from './token.js';

/** An answer that is not a success. Status 0 stands for no answer at all. */
export class Trouble extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly extras: ProblemExtras = {},
  ) {
    super(detail);
  }

  /** The same request may well work in a moment. */
  get passing(): boolean {
    return [0, 502, 503, 504].includes(this.status);
  }
}

export const troubleOf = (error: unknown): Trouble =>
  error instanceof Trouble ? error : new Trouble(0, 'The server cannot be reached.');

/** Tells of `unauthorized`, when the token is refused, and of `stalled` and `flowing` requests. */
export const line = new EventTarget();

/** A path under /api/v1, with every value in it escaped. */
export const path = (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
  String.raw({ raw: parts }, ...values.map((value) => encodeURIComponent(value)));

export function query(fields: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}

interface Terms {
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

export async function request(method: string, to: string, { body, headers, signal }: Terms = {}): Promise<Response> {
  const response = await fetch(`api/v1${to}`, {
    method,
    signal,
    cache: 'no-store',
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      authorization: `Bearer ${currentToken() ?? ''}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...headers,
    },
  });
  if (response.ok) return response;
  if (response.status === 401) line.dispatchEvent(new Event('unauthorized'));
  const { detail, ...extras } = (await response.json().catch(() => ({}))) as ProblemExtras & { detail?: string };
  throw new Trouble(response.status, detail ?? `The server answered ${response.status}.`, extras);
}

export async function call<T>(method: string, to: string, terms?: Terms): Promise<T> {
  const response = await request(method, to, terms);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export const pause = (failures: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** failures, 4000)));

/** Tries until the server gives an answer, whatever it is. */
export async function persist<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (signal?.aborted || !troubleOf(error).passing) throw error;
        if (failures === 0) line.dispatchEvent(new Event('stalled'));
        await pause(failures++);
      }
    }
  } finally {
    if (failures > 0) line.dispatchEvent(new Event('flowing'));
  }
}

export const get = <T>(to: string, signal?: AbortSignal): Promise<T> =>
  persist(() => call<T>('GET', to, { signal }), signal);

// Not randomUUID, which a phone lacks on a plain http:// address.
const freshKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

const PATIENCE_MS = 30_000;

/** Stores something exactly once: after a dropped connection it is sent again under the same key. */
export async function send<T>(to: string, body: unknown, ifAt?: number): Promise<T> {
  const headers = { 'idempotency-key': freshKey(), ...(ifAt !== undefined && { 'if-match': `"${ifAt}"` }) };
  try {
    return await persist(() => call<T>('POST', to, { body, headers, signal: AbortSignal.timeout(PATIENCE_MS) }));
  } catch (error) {
    const { status, extras } = troubleOf(error);
    if (ifAt === undefined || status !== 409 || extras.dropped) throw error;
    throw new Trouble(status, 'Something else was entered just before, so nothing was changed. Look, and try again.');
  }
}

/** Saves an answer as a file. A plain link could not carry the token. */
export async function download(to: string, name: string, accept: string): Promise<void> {
  const response = await request('GET', to, { headers: { accept } });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
