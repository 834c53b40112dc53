import { describeAcceptance } from '../support/acceptance.js';
import { type Service, startService } from '../support/service.js';
import { SIZES, useStoreUrl } from './database/database.js';

describe.each(SIZES)('on EventStoreDB, %i node(s)', (size) => {
  const url = useStoreUrl(size);
  let service: Service;

  beforeAll(async () => (service = await startService({ store: url() })));
  afterAll(() => service?.stop('SIGKILL'));

  describeAcceptance(() => service);
});
