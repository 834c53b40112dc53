import { type EventStore, StreamDamaged } from './port.js';

/** Whether the stream has an entry, or had one before it was damaged. */
export async function streamExists(store: EventStore, stream: string): Promise<boolean> {
  try {
    return (await store.read(stream, 0, 1)).length > 0;
  } catch (error) {
    if (error instanceof StreamDamaged) return true;
    throw error;
  }
}
