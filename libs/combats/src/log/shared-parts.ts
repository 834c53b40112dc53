import type { Entry } from '#engine';

const MAX_PARTS = 20_000;
/** A longer part is unlikely to come again. */
const MAX_PART_LENGTH = 400;

const ENTRY_PARTS = ['at', 'by', 'combat', 'command', 'step', 'draws'];
const EVENT_PARTS = ['type', 'data'];

/** Lets the entries of a long log share their equal parts, which halves its memory. That is safe as none is ever changed. */
export class SharedParts {
  private readonly byJson = new Map<string, unknown>();

  share(entry: Entry): void {
    this.shareFields(entry, ENTRY_PARTS);
    for (const event of entry.events) this.shareFields(event, EVENT_PARTS);
  }

  private shareFields(holder: object, names: readonly string[]): void {
    const fields = holder as Record<string, unknown>;
    for (const name of names) {
      const json = JSON.stringify(fields[name]) as string | undefined;
      if (json === undefined || json.length > MAX_PART_LENGTH) continue;
      const known = this.byJson.get(json);
      if (known !== undefined) fields[name] = known;
      else this.byJson.set(json, fields[name]);
    }
    if (this.byJson.size > MAX_PARTS) this.byJson.clear();
  }
}
