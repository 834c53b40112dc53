import type { Credentials } from '@eventstore/db-client';
import { StoreUnavailable } from '../port.js';

export interface ConnectionSettings {
  /** The connection string without its login. The client prints it in warnings and errors, so it gets no more. */
  readonly withoutLogin: string;
  readonly credentials: Credentials;
  readonly timeoutMs: number;
}

const DEFAULT_TIMEOUT_MS = 2500;
const FORM = /^(?:esdb|kurrentdb)(\+discover)?:\/\/(?:([^:]*):(.*)@)?([\w.:,-]+)\/?(?:\?([^@]*))?$/is;
const OPTIONS = [
  'tls',
  'tlsCAFile',
  'defaultDeadline',
  'keepAliveInterval',
  'keepAliveTimeout',
  'maxDiscoverAttempts',
  'discoveryInterval',
  'gossipTimeout',
  'connectionName',
];

/** No part of the string is repeated, since a mistyped one may have its password anywhere. */
export const badConnectionString = (cause: string): StoreUnavailable =>
  new StoreUnavailable(
    `The store's connection string ${cause}. Write esdb://user:password@host:2113, or esdb://host:2113?tls=false.`,
  );

export function parseConnectionString(connectionString: string): ConnectionSettings {
  const match = FORM.exec(connectionString.trim());
  if (!match) throw badConnectionString('cannot be read');
  const [, discover = '', username = '', password = '', hosts, query = ''] = match;
  const options = new Map([...new URLSearchParams(query)].map(([key, value]) => [key.toLowerCase(), value]));
  if ([...options.keys()].some((key) => !OPTIONS.some((known) => known.toLowerCase() === key))) {
    throw badConnectionString(`has an option other than ${OPTIONS.join(', ')}`);
  }
  if (!username && options.get('tls') !== 'false') throw badConnectionString('needs a login, or else tls=false');
  const timeoutMs = Number(options.get('defaultdeadline') ?? DEFAULT_TIMEOUT_MS);
  if (!(timeoutMs >= 1 && timeoutMs <= 600_000)) throw badConnectionString('needs a defaultDeadline of 1 to 600000 ms');
  return {
    withoutLogin: `esdb${discover.toLowerCase()}://${hosts}${query && `?${query}`}`,
    credentials: { username: decode(username), password: decode(password) },
    timeoutMs,
  };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badConnectionString('has a % in its login that is not written %25');
  }
}
