import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type ChannelCredentials, credentials } from '@grpc/grpc-js';
import { StoreMisconfigured } from '../port.js';

export interface ConnectionSettings {
  /** Each as `host:port`. */
  readonly seeds: readonly string[];
  readonly tls: boolean;
  readonly channelCredentials: ChannelCredentials;
  readonly channelOptions: Readonly<Record<string, number>>;
  /** Sent with each call. */
  readonly headers: Readonly<Record<string, string>>;
  /** The name of the login, or empty. */
  readonly login: string;
  readonly timeoutMs: number;
  readonly discovery: { readonly attempts: number; readonly intervalMs: number; readonly timeoutMs: number };
}

const FORM = /^(?:esdb|kurrentdb)(?:\+discover)?:\/\/(?:([^:]*):(.*)@)?([\w.:,-]+)\/?(?:\?([^@]*))?$/is;
const DEFAULT_PORT = 2113;

/** The options that are numbers, each with its default, least and greatest value. */
const NUMBERS = {
  defaultDeadline: [2500, 1, 600_000],
  keepAliveInterval: [10_000, -1, 2 ** 31 - 1],
  keepAliveTimeout: [10_000, -1, 2 ** 31 - 1],
  maxDiscoverAttempts: [10, 1, 2 ** 31 - 1],
  discoveryInterval: [100, 0, 600_000],
  gossipTimeout: [5, 1, 600_000],
} as const;
const SWITCHES = ['tls', 'tlsVerifyCert', 'throwOnAppendFailure'] as const;
const FILES = ['tlsCAFile', 'userCertFile', 'userKeyFile'] as const;
const OPTIONS = [...SWITCHES, ...FILES, ...Object.keys(NUMBERS), 'nodePreference', 'connectionName'];

/** No value from the string is repeated, since a mistyped string may have its password anywhere. */
const badString = (cause: string): StoreMisconfigured =>
  new StoreMisconfigured(`The store's connection string ${cause}.`);

const EXAMPLES = 'Write esdb://user:password@host:2113, or esdb://host:2113?tls=false';

/** The part of a connection string after its `?`. Names may be in any letter case. */
class Options {
  private readonly values = new Map<string, string>();

  constructor(query: string) {
    for (const [key, value] of new URLSearchParams(query)) {
      const name = OPTIONS.find((known) => known.toLowerCase() === key.trim().toLowerCase());
      const unknown = value && /^[a-z]+$/i.test(key) ? `the unknown option ${key}` : 'an unknown option';
      if (!name) throw badString(`has ${unknown}. The options are ${OPTIONS.join(', ')}`);
      this.values.set(name, value.trim());
    }
  }

  text(name: 'nodePreference' | 'connectionName'): string | undefined {
    return this.values.get(name);
  }

  isOn(name: (typeof SWITCHES)[number]): boolean {
    const value = this.values.get(name)?.toLowerCase() ?? 'true';
    if (value !== 'true' && value !== 'false') throw badString(`needs true or false for ${name}`);
    return value === 'true';
  }

  number(name: keyof typeof NUMBERS): number {
    const [byDefault, least, most] = NUMBERS[name];
    const value = Number(this.values.get(name) ?? byDefault);
    if (!(value >= least && value <= most)) throw badString(`needs a ${name} of ${least} to ${most}`);
    return value;
  }

  file(name: (typeof FILES)[number]): Buffer | undefined {
    const path = this.values.get(name);
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch {
      throw badString(`names a ${name} that is missing or cannot be read`);
    }
  }
}

export function parseConnectionString(connectionString: string): ConnectionSettings {
  const match = FORM.exec(connectionString.trim());
  if (!match) throw badString(`cannot be read. ${EXAMPLES}`);
  const [, username = '', password = '', hosts = '', query = ''] = match;
  const options = new Options(query);
  refuseUnsupported(options);
  const seeds = hosts.split(',').map(toAddress);
  const [login, secret] = [decode(username), decode(password)];
  const tls = options.isOn('tls') ? tlsOf(options) : undefined;
  const never = (ms: number): number => (ms < 0 ? 2 ** 31 - 1 : ms);
  return {
    seeds,
    tls: tls !== undefined,
    channelCredentials: tls?.channelCredentials ?? credentials.createInsecure(),
    channelOptions: {
      'grpc.keepalive_time_ms': never(options.number('keepAliveInterval')),
      'grpc.keepalive_timeout_ms': never(options.number('keepAliveTimeout')),
    },
    headers: {
      'connection-name': encodeURI(options.text('connectionName') ?? 'roundkeeper'),
      // A password is never sent in the clear.
      ...(tls && login && { authorization: `Basic ${Buffer.from(`${login}:${secret}`).toString('base64')}` }),
    },
    login: login || (tls?.login ?? ''),
    timeoutMs: options.number('defaultDeadline'),
    discovery: {
      attempts: options.number('maxDiscoverAttempts'),
      intervalMs: options.number('discoveryInterval'),
      timeoutMs: options.number('gossipTimeout') * 1000,
    },
  };
}

function refuseUnsupported(options: Options): void {
  if ((options.text('nodePreference') ?? 'leader').toLowerCase() !== 'leader') {
    const why = 'but any other node may lack the latest entries';
    throw badString(`has a nodePreference other than leader, ${why}. Write nodePreference=leader, or leave it out`);
  }
  if (!options.isOn('throwOnAppendFailure'))
    throw badString('has throwOnAppendFailure=false, but a failed append must be noticed. Leave it out');
}

/** The channel's credentials, and the login that the user's certificate stands for. */
function tlsOf(options: Options): { channelCredentials: ChannelCredentials; login?: string } {
  const [authority, certificate, key] = FILES.map((name) => options.file(name));
  if (!certificate !== !key) throw badString('needs both userCertFile and userKeyFile, or neither');
  if (authority) subjectOf(authority, 'tlsCAFile');
  const login = certificate && /^CN=(.*)$/m.exec(subjectOf(certificate, 'userCertFile'))?.[1];
  const rejectUnauthorized = options.isOn('tlsVerifyCert');
  try {
    return { channelCredentials: credentials.createSsl(authority, key, certificate, { rejectUnauthorized }), login };
  } catch {
    throw badString('names a userKeyFile that is not the key of its userCertFile, in PEM and with no passphrase');
  }
}

function subjectOf(certificate: Buffer, option: string): string {
  try {
    return new X509Certificate(certificate.toString()).subject;
  } catch {
    throw badString(`names a ${option} that is no certificate in PEM`);
  }
}

function toAddress(host: string): string {
  const [, name, port = DEFAULT_PORT] = /^([^:]+)(?::(\d{1,5}))?$/.exec(host) ?? [];
  if (!name || Number(port) > 65_535) throw badString(`has a wrong port or host. ${EXAMPLES}`);
  return `${name}:${port}`;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badString('has a % in its login that is not written %25');
  }
}
