import { randomBytes } from 'node:crypto';
import { encodeEntry, type EventStore } from '#event-store';
import { FORMAT } from './decode-entry.js';

/** The key behind a combat's secrets lies in a stream of its own, which no export, feed or answer reads. */

const streamOfKey = (id: string): string => `secret-${id}`;

export const newKey = (): string => randomBytes(32).toString('hex');

export async function readKey(store: EventStore, id: string): Promise<string | undefined> {
  const [stored] = await store.read(streamOfKey(id), 0, 1);
  return stored && (JSON.parse(stored.text) as { events: [{ data: { key: string } }] }).events[0].data.key;
}

export function storeKey(store: EventStore, id: string, key: string): Promise<void> {
  const entry = { format: FORMAT, seq: 0, events: [{ type: 'DiceKeyMade', data: { key } }] };
  return store.append(streamOfKey(id), [encodeEntry(entry)]);
}
