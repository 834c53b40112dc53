import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FIGHT } from '../faults/writers.js';
import { roundkeeper, scratch } from '../support/cli.js';
import { useService } from '../support/service.js';
import { startTestServer } from './test-server.js';

const service = useService();
const ROLL = { type: 'roll', roll: '2d6' };

describe('roundkeeper copy', () => {
  it('backs up a running service, and moves it through EventStoreDB with its hashes and dice', async () => {
    const { id } = (await service.call('POST', '/combats', FIGHT)).body;
    await service.call('POST', `/combats/${id}/commands`, [ROLL, ROLL]);
    const { head } = (await service.call('GET', `/combats/${id}/verify`)).body;
    const server = await startTestServer();
    try {
      const [store, backup] = [`${server.url}&defaultDeadline=20000`, join(scratch(), 'backup')];
      const there = await roundkeeper(['copy', '--from', service.data, '--to', store, '--json']);
      expect([there.code, JSON.parse(there.stdout)]).toEqual([0, { streams: 2, copied: 4, present: 0 }]);
      expect(there.stderr).toContain('100%');
      const back = await roundkeeper(['copy', '--to', backup], { env: { ROUNDKEEPER_FROM: store } });
      expect(back).toMatchObject({ code: 0, stdout: expect.stringContaining('Entries copied: 4') });
      expect(await roundkeeper(['verify', id, '--head', head, '--data', backup])).toMatchObject({ code: 0 });

      await service.call('POST', `/combats/${id}/commands`, ROLL);
      const again = await roundkeeper(['copy', '--from', join(service.data, 'log.db'), '--to', backup, '--json']);
      expect(JSON.parse(again.stdout)).toEqual({ streams: 2, copied: 1, present: 4 });
    } finally {
      await server.stop();
    }
  });

  it('makes no store out of a mistyped source, and does not copy a store onto itself', async () => {
    const [missing, target] = [join(scratch(), 'dta'), join(scratch(), 'backup')];
    const [mistyped, same] = await Promise.all([
      roundkeeper(['copy', '--from', missing, '--to', target]),
      roundkeeper(['copy', '--from', service.data, '--to', `${service.data}/`]),
    ]);
    expect(mistyped).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no log.db') });
    expect([existsSync(missing), existsSync(target)]).toEqual([false, false]);
    expect(same).toMatchObject({ code: 2, stderr: expect.stringContaining('same store') });
  });
});
