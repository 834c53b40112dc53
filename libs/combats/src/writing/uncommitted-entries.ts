import {
  type Author,
  type Combat,
  type Command,
  type Correction,
  type CountingRoller,
  type DecidedEntry,
  decideFirstEntry,
  decideNextEntry,
  type Entry,
  EntryDropped,
  type Fight,
  isCorrection,
  LIMITS,
  type NextEntry,
  RULES_VERSION,
  Timeline,
} from '#engine';
import { encodeEntry, sha256 } from '#event-store';
import { Problem } from '#input';
import type { CombatLog, Written } from '../log/combat-log.js';
import { FORMAT } from '../log/decode-entry.js';
import { sampleDice, secretOfKey, secretOfSeed, serverDice } from '../log/server-dice.js';
import { labelOfCommit, labelOfNext, mustReveal, type Tip, tipAfter } from '../log/tip.js';
import { type CommandPosition, problemOf, wouldDrop } from './problems.js';

/** The most events, and the most of the server's dice, that the commands of one request may come to before the last of them. */
const A_REQUEST = 100_000;

/** The entries of one request, decided and chained but not yet stored. The log itself is left alone. */
export class UncommittedEntries {
  readonly written: Written[] = [];
  private tip: Tip;
  private latest?: Combat;
  private copy?: Timeline;
  private events = 0;
  private draws = 0;

  /** Without a `key` it is a dry run, and rolls sample dice. */
  constructor(
    private readonly log: CombatLog,
    private readonly by: Author,
    private readonly key?: string,
    private readonly at = new Date().toISOString(),
  ) {
    this.tip = log.tip;
  }

  get seq(): number {
    return this.tip.seq;
  }

  get combat(): Combat {
    return this.latest ?? this.log.timeline.combat;
  }

  /** The timeline with the drafted entries in it. */
  timeline(): Timeline {
    if (this.written.length === 0) return this.log.timeline;
    const drafted = this.written.map(({ entry }) => entry);
    this.copy ??= new Timeline([
      ...(this.log.exists ? this.log.timeline.entries.slice(0, drafted[0]?.seq) : []),
      ...drafted,
    ]);
    for (const entry of drafted) if (entry.seq > this.copy.seq) this.copy.add(entry);
    return this.copy;
  }

  create(fight: Fight): void {
    this.tip = { ...this.tip, seed: fight.seed };
    this.write({}, false, (roller) => decideFirstEntry(fight, roller));
  }

  give(command: Command | Correction, where: CommandPosition): void {
    // A full log still takes its end, which reveals the secret.
    if (this.seq + 1 >= LIMITS.entries + (command.type === 'end' ? 1 : 0)) {
      throw new Problem(
        413,
        `A combat takes at most ${LIMITS.entries} entries. End it, and go on in a new one.`,
        where,
      );
    }
    if (Math.max(this.events, this.draws) > A_REQUEST) {
      throw new Problem(
        413,
        `These commands come to more than ${A_REQUEST} ${this.events > A_REQUEST ? 'events' : 'dice'}. Send them in several requests.`,
        where,
      );
    }
    this.write(where, this.combat.ended, (roller) => decideNextEntry(this, command, roller));
  }

  /** Marks the last entry as the end of a request that had an idempotency key. */
  sign(key: string, digest: string): void {
    const first = this.written[0]?.entry.seq;
    const last = this.written.pop();
    if (!last || first === undefined) return;
    const entry = { ...last.entry, request: { key, digest, first } };
    this.written.push({ ...last, entry, sealed: encodeEntry(entry) });
  }

  /** The secret for the next entry. If the standing one is not ours, as after an import, that entry commits to a new one. */
  private secret(key: string): { secret: string; commit?: string } {
    const { commitment, seq } = this.tip;
    const standing = commitment && secretOfKey(key, commitment.label);
    if (standing && sha256(standing) === commitment.hash) return { secret: standing };
    const secret = secretOfKey(key, labelOfCommit(seq + 1));
    return { secret, commit: sha256(secret) };
  }

  private write(where: CommandPosition, wasEnded: boolean, decide: (roller: CountingRoller) => NextEntry): void {
    const { key, tip } = this;
    const { secret, commit } = key === undefined || tip.seed !== undefined ? { secret: undefined } : this.secret(key);
    const seeded =
      key !== undefined && tip.seed !== undefined ? serverDice(secretOfSeed(tip.seed), tip.counter, 'seed') : undefined;
    const next = decide(seeded ?? (secret === undefined ? sampleDice() : serverDice(secret, tip.counter, 'server')));
    if ('refusal' in next) throw problemOf(next.refusal, where);
    if (next.entry.events.length === 0) return;
    checkDrops(next.entry, where);

    const reveals = key !== undefined && secret !== undefined && mustReveal(wasEnded, next.combat.ended, next.entry);
    const entry: Entry = {
      format: FORMAT,
      rules: RULES_VERSION,
      combat: this.log.id,
      at: this.at,
      by: this.by,
      prev: tip.head,
      ...(key !== undefined && { salt: secretOfKey(key, `salt ${next.entry.seq}`).slice(0, 32) }),
      ...next.entry,
      ...(next.entry.draws && { counter: tip.counter }),
      ...(commit !== undefined && { commit }),
      ...(reveals && { reveal: { secret, next: sha256(secretOfKey(key, labelOfNext(next.entry.seq))) } }),
    };
    const sealed = encodeEntry(entry);
    this.written.push({ entry, sealed, after: next.combat });
    this.tip = tipAfter(tip, entry, sealed.hash);
    this.latest = next.combat;
    this.events += entry.events.length;
    this.draws += entry.draws?.length ?? 0;
  }
}

function checkDrops({ command, events }: DecidedEntry, where: CommandPosition): void {
  if (!isCorrection(command) || command.drop) return;
  const dropped = events.flatMap((event) => (EntryDropped.is(event) ? [event.data] : []));
  if (dropped.length > 0) throw wouldDrop(dropped, where);
}
