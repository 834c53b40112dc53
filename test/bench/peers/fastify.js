// The baseline for a durable command over HTTP. It stores and answers what Roundkeeper did for the same commands.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Fastify from 'fastify';
import { openDatabase } from '../../../dist/libs/event-store/src/index.js';

const [folder, samplesFile, form] = process.argv.slice(2);
const samples = JSON.parse(readFileSync(samplesFile, 'utf8')).map(({ row, answer }) => ({
  row,
  answer: form === 'bytes' ? Buffer.from(JSON.stringify(answer)) : answer,
}));

const database = openDatabase(join(folder, 'floor.db'), { durable: true });
database.exec('create table entries (position integer primary key, stream text, text text)');
const insert = database.prepare('insert into entries (stream, text) values (?, ?)');

let served = 0;
const app = Fastify().post('/api/v1/combats/:id/commands', (request, reply) => {
  const { row, answer } = samples[served++ % samples.length];
  insert.run(request.params.id, row);
  reply.type('application/json').send(answer);
});
console.log(`listening on ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
process.on('SIGTERM', () => {
  database.close();
  process.exit(0);
});
