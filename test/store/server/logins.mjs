import { failure } from './messages.mjs';

export const denied = () => failure('PERMISSION_DENIED', 'Access Denied', { exception: 'access-denied' });

/** The logins of a server with TLS, and their rights: a stream's own ACL, then the default one in `$settings`. */
export class Logins {
  #users = new Map([['admin', { password: 'changeit', groups: ['$admins'] }]]);

  constructor(log) {
    this.log = log;
  }

  add(name, password, groups) {
    this.#users.set(name, { password, groups });
  }

  /** The failure for a call that may not do this to the stream. `right` is `r`, `w` or `d`. */
  refusal(call, stream, right) {
    const [header] = call.metadata.get('authorization');
    const [, typed, password] = /^([^:]*):(.*)$/.exec(Buffer.from(header?.slice(6) ?? '', 'base64').toString()) ?? [];
    const name = typed ?? call.getAuthContext().sslPeerCertificate?.subject.CN;
    const user = this.#users.get(name);
    if (name === undefined) return denied();
    if (!user || (header && user.password !== password)) return failure('UNAUTHENTICATED', 'Bad gRPC response');
    const allowed = stream.startsWith('$$')
      ? this.#roles(stream.slice(2), `$m${right}`)
      : this.#roles(stream, `$${right}`);
    return ['$all', name, ...user.groups].some((role) => [...allowed, '$admins'].includes(role)) ? undefined : denied();
  }

  #roles(stream, right) {
    const { $userStreamAcl } = JSON.parse(this.log.stream('$settings').at(-1)?.data ?? '{}');
    const byDefault = stream.startsWith('$') ? '$admins' : ($userStreamAcl?.[right] ?? '$all');
    return [this.log.metadataOf(stream).$acl?.[right] ?? byDefault].flat();
  }
}
