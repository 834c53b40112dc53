import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** Has `openssl` fill a folder: an authority in `ca/`, and under it a certificate for nodes and one for the login `app`. */
export function makeCertificates(folder: string) {
  mkdirSync(join(folder, 'ca'), { recursive: true });
  const make = (file: string, key: string, name: string, ...more: string[]) =>
    execFileSync(
      'openssl',
      [
        ...'req -x509 -newkey rsa:2048 -nodes -days 2'.split(' '),
        '-out',
        file,
        '-keyout',
        key,
        '-subj',
        `/CN=${name}`,
        ...more,
      ],
      { cwd: folder, stdio: 'pipe' },
    );
  const signed = [
    'basicConstraints=critical,CA:FALSE',
    'keyUsage=digitalSignature,keyEncipherment',
    'extendedKeyUsage=serverAuth,clientAuth',
    'subjectAltName=IP:127.0.0.1',
  ]
    .flatMap((extension) => ['-addext', extension])
    .concat('-CA', 'ca/ca.crt', '-CAkey', 'ca.key');
  make('ca/ca.crt', 'ca.key', 'Test authority');
  make('node.crt', 'node.key', 'eventstoredb-node', ...signed);
  make('app.crt', 'app.key', 'app', ...signed);
}
