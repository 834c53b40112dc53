// A verifier written from docs/log-format.md. It must import nothing of the product.
import { createHash, createHmac } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';

const sha256 = (text: string) => createHash('sha256').update(text, 'utf8').digest('hex');

export function face(secret: string, n: number, sides: number) {
  for (let attempt = 0; ; attempt++) {
    const v = createHmac('sha256', secret).update(`${n}:${attempt}`).digest().readUInt32BE(0);
    if (v < 2 ** 32 - (2 ** 32 % sides)) return (v % sides) + 1;
  }
}

export function readLog(file: string) {
  const lines = file
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.map((line) => {
    const [, start, hash] = /^(.*),"hash":"([0-9a-f]{64})"\}$/s.exec(line) ?? [];
    return { hash, sound: hash === sha256(`${start}}`), entry: JSON.parse(line) };
  });
}

/** Whether an entry's format may follow the one before, and has the fields that go with it. */
function fitsFormat({ format, rules, seq, events }: any, formatBefore = 1) {
  const { data } = events[0];
  if (format === 1) return formatBefore === 1 && rules === 1 && (seq > 0 || data.rules === undefined);
  const holdsRules = data.rules?.id === data.ruleset && isDeepStrictEqual(data.rules?.options, data.options);
  return format === 2 && rules === undefined && (seq > 0 || holdsRules);
}

/** The index of the first bad entry, or null; and how many server dice were proved. */
export function check(file: string, head?: string) {
  const log = readLog(file);
  const first = log[0]!.entry;
  const secrets = new Map(
    log.flatMap(({ entry }) => (entry.reveal ? [[sha256(entry.reveal.secret), entry.reveal.secret]] : [])),
  );
  const seeded = first.command.seed !== undefined && !first.forkOf ? sha256(`seed:${first.command.seed}`) : undefined;
  const thrown: any[] = [];
  let standing: string | undefined;
  let proved = 0;
  let spent = 0;

  for (const [seq, { sound, entry }] of log.entries()) {
    const bad = { bad: seq, proved };
    if (!sound || entry.seq !== seq || entry.combat !== first.combat || entry.prev !== (log[seq - 1]?.hash ?? null))
      return bad;
    if (!fitsFormat(entry, log[seq - 1]?.entry.format)) return bad;
    spent += entry.spent ?? 0;
    if (entry.draws && entry.counter !== thrown.length + spent) return bad;
    standing = entry.commit ?? standing;
    const secret = seq <= (first.forkOf?.seq ?? -1) ? undefined : (seeded ?? secrets.get(standing!));
    for (const draw of entry.draws ?? []) {
      if (secret && draw.face !== face(secret, thrown.length + spent, draw.sides)) return bad;
      if (secret) proved++;
      thrown.push({ seq, ...draw });
    }
    for (const { seq: of, data } of entry.events) {
      if (!['server', 'seed'].includes(data.roll?.source)) continue;
      const own = thrown.filter((draw) => draw.seq === of && draw.sides === data.roll.sides).map((draw) => draw.face);
      if (!data.roll.faces.every((shown: number) => own.includes(shown))) return bad;
    }
    if (entry.reveal && sha256(entry.reveal.secret) !== standing) return bad;
    standing = entry.reveal?.next ?? standing;
  }
  return { bad: head === undefined || head === log.at(-1)!.hash ? null : log.length, proved };
}

/** The events in force. */
export function standingEvents(file: string) {
  const latest = new Map<number, any[]>();
  let order: number[] = [];
  for (const { entry } of readLog(file)) {
    const last = entry.events.at(-1);
    if (last.type !== 'TimelineRevised') {
      latest.set(entry.seq, entry.events);
      order.push(entry.seq);
      continue;
    }
    entry.events.forEach(({ type, data }: any, at: number) => {
      if (type === 'EntryRevised') latest.set(data.seq, entry.events.slice(at + 1, at + 1 + data.events));
    });
    order = order.slice(0, last.data.kept);
    for (const [from, to] of last.data.runs) for (let seq = from; seq <= to; seq++) order.push(seq);
  }
  return order.flatMap((seq) => latest.get(seq)!);
}
