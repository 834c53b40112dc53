import { retry } from 'es-toolkit';
import { currentToken } from './token-storage.js';
import type { ProblemExtras } from './types.js';

/** A failed request. Status 0 means that no response came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly extras: ProblemExtras = {},
  ) {
    super(detail);
  }

  /** Whether the same request may succeed if it is retried. */
  get isTransient(): boolean {
    return [0, 502, 503, 504].includes(this.status);
  }
}

export const toApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError(0, 'The server cannot be reached.');

/** Emits `unauthorized` on a 401, `retrying` when a request starts being retried, and `recovered` when that ends. */
export const connectionEvents = new EventTarget();

/** A template tag that URL-encodes each value in a path. */
export const path = (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
  String.raw({ raw: parts }, ...values.map((value) => encodeURIComponent(value)));

export function queryString(fields: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}

interface RequestOptions {
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

export async function request(method: string, url: string, options: RequestOptions = {}): Promise<Response> {
  const { body, headers, signal } = options;
  const response = await fetch(`api/v1${url}`, {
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
  if (response.status === 401) connectionEvents.dispatchEvent(new Event('unauthorized'));
  const { detail, ...extras } = (await response.json().catch(() => ({}))) as ProblemExtras & { detail?: string };
  throw new ApiError(response.status, detail ?? `The server answered ${response.status}.`, extras);
}

export async function requestJson<T>(method: string, url: string, options?: RequestOptions): Promise<T> {
  const response = await request(method, url, options);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export const backoffMs = (failures: number): number => Math.min(250 * 2 ** failures, 4000);

/** Retries a request for as long as its failure is transient. */
export function withRetry<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  let retrying = false;
  const shouldRetry = (error: unknown): boolean => {
    if (signal?.aborted || !toApiError(error).isTransient) return false;
    if (!retrying) connectionEvents.dispatchEvent(new Event('retrying'));
    retrying = true;
    return true;
  };
  return retry(attempt, { delay: backoffMs, shouldRetry }).finally(() => {
    if (retrying) connectionEvents.dispatchEvent(new Event('recovered'));
  });
}

export const getJson = <T>(url: string, signal?: AbortSignal): Promise<T> =>
  withRetry(() => requestJson<T>('GET', url, { signal }), signal);

// Browsers do not offer crypto.randomUUID on a plain http:// address, which is how phones reach the server.
const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

const TIMEOUT_MS = 30_000;

/** POSTs under one idempotency key, so that a retry stores nothing twice. `expectedSeq` is sent as `If-Match`. */
export async function postOnce<T>(url: string, body: unknown, expectedSeq?: number): Promise<T> {
  const headers = {
    'idempotency-key': newIdempotencyKey(),
    ...(expectedSeq !== undefined && { 'if-match': `"${expectedSeq}"` }),
  };
  const attempt = (): Promise<T> =>
    requestJson('POST', url, { body, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  try {
    return await withRetry(attempt);
  } catch (error) {
    const { status, extras } = toApiError(error);
    if (expectedSeq === undefined || status !== 409 || extras.dropped) throw error;
    throw new ApiError(status, 'Something else was entered just before, so nothing was changed. Look, and try again.');
  }
}

export const MEDIA_TYPES = { md: 'text/markdown', ndjson: 'application/x-ndjson', csv: 'text/csv' };

/** Saves a response as a file. A plain link would not do, because it cannot carry the token. */
export async function download(url: string, name: string, extension: keyof typeof MEDIA_TYPES): Promise<void> {
  const response = await request('GET', url, { headers: { accept: MEDIA_TYPES[extension] } });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: `${name}.${extension}` }).click();
  URL.revokeObjectURL(href);
}
