import { LIMITS } from '#engine';
import { Problem } from '#input';

const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Buffer.from('"\\,{[');

/** An entry has more text than this for each of its objects and lists, and for each of its values. */
const BYTES_PER_CONTAINER = 16;
const BYTES_PER_VALUE = 3;
/** Lets a part of an entry be denser than that. */
const SLACK_BYTES = 4 * 1024 * 1024;

/**
 * Gathers a line of an export that spans chunks, and refuses it as soon as it cannot be an entry. Length alone does not
 * show that: a real entry may take many megabytes, while as many of `[{},{},…` take gigabytes once they are parsed.
 */
export class PartialLine {
  size = 0;
  private readonly pieces: Buffer[] = [];
  private leastEntrySize = 0;
  private inString = false;
  private escaped = false;

  constructor(private readonly line: number) {}

  add(piece: Buffer): void {
    this.pieces.push(piece);
    this.size += piece.length;
    if (this.size > LIMITS.lineBytes) throw this.refusal(`is longer than ${LIMITS.lineBytes / 2 ** 20} MiB`);
    this.countValues(piece);
    if (this.leastEntrySize > this.size + SLACK_BYTES) throw this.refusal('has more values than an entry can have');
  }

  bytes(): Buffer {
    return Buffer.concat(this.pieces);
  }

  private countValues(piece: Buffer): void {
    for (const byte of piece) {
      if (this.escaped) this.escaped = false;
      else if (byte === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.escaped = byte === BACKSLASH;
      else if (byte === COMMA) this.leastEntrySize += BYTES_PER_VALUE;
      else if (byte === BRACE || byte === BRACKET) this.leastEntrySize += BYTES_PER_CONTAINER;
    }
  }

  private refusal(why: string): Problem {
    const { line } = this;
    return new Problem(413, `Line ${line} ${why}. Use the file as it was exported, with one entry a line.`, { line });
  }
}
