// A stand-in for EventStoreDB on loopback, for tests alone: `node test/store/server/main.mjs [port]`.
// It prints its connection string, then answers each line of JSON on its input, such as ["arm", "silence"], with one.
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import featuresGrpc from '@eventstore/db-client/generated/serverfeatures_grpc_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_pb.js';
import streamsGrpc from '@eventstore/db-client/generated/streams_grpc_pb.js';
import grpc from '@grpc/grpc-js';
import { Faults } from './faults.mjs';
import { Log } from './log.mjs';
import { streamsService } from './streams.mjs';

const log = new Log();
const faults = new Faults();
const calls = { append: 0, batchAppend: 0, read: 0, open: 0 };
let port = Number(process.argv[2] ?? 0);
let server;

function getSupportedMethods(_call, answer) {
  const method = new features.SupportedMethod()
    .setServiceName('event_store.client.streams.streams')
    .setMethodName('batchappend');
  answer(null, new features.SupportedMethods().setMethodsList([method]).setEventStoreServerVersion('24.10.0'));
}

const parse = (bytes) => JSON.parse(bytes.toString() || 'null');

const controls = {
  async listen() {
    server = new grpc.Server();
    server.addService(streamsGrpc.StreamsService, streamsService(log, faults, calls));
    server.addService(featuresGrpc.ServerFeaturesService, { getSupportedMethods });
    port = await promisify(server.bindAsync).call(server, `127.0.0.1:${port}`, grpc.ServerCredentials.createInsecure());
    return `esdb://127.0.0.1:${port}?tls=false`;
  },
  /** Closes the port and every connection. The events are still there after `listen`. */
  hangUp: () => server.forceShutdown(),
  arm: (name, options) => faults.arm(name, options),
  heal: () => faults.heal(),
  counts: () => ({ ...calls, subscribers: log.listenerCount('grown'), struck: faults.struck }),
  events: (stream) => log.stream(stream).map((e) => ({ ...e, data: parse(e.data), metadata: parse(e.metadata) })),
  edit(stream, revision, { type, data }) {
    Object.assign(log.stream(stream)[revision], type && { type }, data && { data: Buffer.from(data) });
  },
};

console.log(JSON.stringify(await controls.listen()));
for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...args] = JSON.parse(line);
  console.log(JSON.stringify((await controls[name](...args)) ?? null));
}
process.exit(0);
