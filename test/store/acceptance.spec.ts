import { describeAcceptance } from '../support/acceptance.js';
import { type Service, startService } from '../support/service.js';
import { startTestServer, type TestServer } from './test-server.js';

let server: TestServer;
let service: Service;

beforeAll(async () => {
  server = await startTestServer();
  service = await startService({ store: process.env.ROUNDKEEPER_TEST_STORE || `${server.url}&defaultDeadline=20000` });
});
afterAll(() => Promise.all([service?.stop('SIGKILL'), server.stop()]));

describe('on EventStoreDB', () => describeAcceptance(() => service));
