import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const { environment, volumes } = parse(readFileSync('docker/compose.yaml', 'utf8')).services.eventstore;

it.each([
  ['EVENTSTORE', '/var/lib/eventstore'],
  ['KURRENTDB', '/var/lib/kurrentdb'],
])(
  'the compose file keeps the log of an image with %s_ settings in the named volume, without telemetry',
  (prefix, folder) => {
    expect(environment).toMatchObject({ [`${prefix}_DB`]: folder, [`${prefix}_TELEMETRY_OPTOUT`]: 'true' });
    expect(volumes).toContain(`log:${folder}`);
  },
);
