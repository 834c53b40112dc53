import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { CommandHandler } from '@event-driven-io/emmett';
import { getSQLiteEventStore, sqliteConnection } from '@event-driven-io/emmett-sqlite';
import { accepted, engineFight } from '../support/fight.js';
import { engine } from '../support/built-libraries.js';

const FULL = 2;

const wrapped = (event) => ({ type: event.type, data: event });

/** Roundkeeper's own rules as Emmett's decider, on one connection that stays open. */
export async function openEmmett(folder, fight) {
  const fileName = join(folder, 'emmett.db');
  const connection = sqliteConnection({ fileName });
  // Emmett asks for this too, but does not wait for it.
  await connection.querySingle('pragma journal_mode = wal');
  const store = getSQLiteEventStore({ fileName, connectionOptions: { singleton: true, connection } });
  await store.schema.migrate();
  const settings = await connection.querySingle('select * from pragma_journal_mode, pragma_synchronous');
  assert.deepEqual({ ...settings }, { journal_mode: 'wal', synchronous: FULL });

  const handle = CommandHandler({
    initialState: () => engine.initialState(engine.rulesetNamed(fight.ruleset)),
    evolve: (combat, { data }) => engine.evolve(combat, data),
  });

  /** Stores the fight up to the end of `opening`, and gives the function that takes one more command. */
  async function storeFight(opening) {
    const { timeline, roller, send } = engineFight(fight);
    opening.forEach(send);
    const stream = `combat-${randomUUID()}`;
    await store.appendToStream(stream, timeline.entries.flatMap(({ events }) => events).map(wrapped));
    let { seq } = timeline;
    return (command) =>
      handle(store, stream, (combat) =>
        accepted(engine.decide(combat, command, { seq: ++seq, roller })).events.map(wrapped),
      );
  }
  return { storeFight, close: () => connection.close() };
}
