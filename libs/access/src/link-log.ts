import { FORMAT } from '#combats';
import { encodeEntry, type EventStore } from '#event-store';
import type { Link } from './link.js';
import type { Scope } from './scope.js';

export interface LinkView extends Link {
  readonly madeAt: string;
  readonly revokedAt: string | null;
}

type LinkEvent =
  | { readonly type: 'LinkMade'; readonly data: Link & { readonly tokenHash: string } }
  | { readonly type: 'LinkRevoked'; readonly data: { readonly id: string } };

interface LinkEntry {
  readonly format: number;
  readonly seq: number;
  readonly at: string;
  readonly events: readonly LinkEvent[];
}

export const streamOfLinks = ({ kind, id }: Scope): string => `access-${kind}-${id}`;

/** The links of one combat or campaign, as far as their stream has been read. */
export class LinkLog {
  readonly links = new Map<string, { readonly link: LinkView; readonly tokenHash: string }>();
  /** The seq of the next entry. */
  length = 0;

  constructor(
    private readonly store: EventStore,
    private readonly scope: Scope,
  ) {}

  async catchUp(): Promise<void> {
    for (const { seq, text } of await this.store.read(streamOfLinks(this.scope), this.length)) {
      if (seq < this.length) continue;
      const { at, events } = JSON.parse(text) as LinkEntry;
      for (const event of events) this.apply(event, at);
      this.length = seq + 1;
    }
  }

  /** Rejects with `StreamMoved` if anyone has written since the last `catchUp`. */
  async append(event: LinkEvent): Promise<void> {
    const entry: LinkEntry = { format: FORMAT, seq: this.length, at: new Date().toISOString(), events: [event] };
    await this.store.append(streamOfLinks(this.scope), [encodeEntry(entry)]);
    await this.catchUp();
  }

  private apply(event: LinkEvent, at: string): void {
    if (event.type === 'LinkMade') {
      const { tokenHash, ...link } = event.data;
      this.links.set(link.id, { link: { ...link, madeAt: at, revokedAt: null }, tokenHash });
    } else {
      const known = this.links.get(event.data.id);
      if (known) this.links.set(event.data.id, { ...known, link: { ...known.link, revokedAt: at } });
    }
  }
}
