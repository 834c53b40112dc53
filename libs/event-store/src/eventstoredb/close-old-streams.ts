import { StoreMisconfigured, StreamDamaged } from '../port.js';
import type { AllStreamReader } from './all-stream-reader.js';
import { metadataOf } from './event-format.js';
import { isClosed, PRIVATE_PREFIXES, type StreamSettings } from './stream-settings.js';

/** Closes each private stream that has no ACL. If the login may not, it does the others first and then says so. */
export async function closeOldStreams(all: AllStreamReader, settings: StreamSettings): Promise<void> {
  const ours = new Set<string>();
  const closed = new Map<string, boolean>();
  const prefixes = PRIVATE_PREFIXES.flatMap((prefix) => [prefix, `$$${prefix}`]);
  for await (const event of all.events('start', prefixes)) {
    if (event.stream.startsWith('$$')) closed.set(event.stream.slice(2), isClosed(event.data));
    else if (metadataOf(event) && PRIVATE_PREFIXES.some((prefix) => event.stream.startsWith(prefix)))
      ours.add(event.stream);
  }
  let refusal: StoreMisconfigured | undefined;
  for (const stream of ours) {
    try {
      if (!closed.get(stream)) await settings.close(stream);
    } catch (error) {
      if (error instanceof StoreMisconfigured) refusal ??= error;
      else if (!(error instanceof StreamDamaged)) throw error;
    }
  }
  if (refusal) throw refusal;
}
