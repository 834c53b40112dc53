import type { Entry, RollSource } from '#engine';
import { sha256 } from '#event-store';
import { type DiceState, diceStateAfter, INITIAL_DICE_STATE, mustReveal } from '../log/dice-state.js';
import { committedSecret, faceOf, secretOfSeed } from '../log/server-dice.js';
import { type Finding, finding } from './flaw.js';

/** Checks each of the server's dice against the secret that stood when it was thrown. */
export class DiceAudit {
  checked = 0;
  /** Dice whose secret is not known here. */
  unproved = 0;
  /** The entries at which the log changed to a secret that it had not committed to before. */
  readonly rekeyed: number[] = [];
  private state: DiceState = INITIAL_DICE_STATE;
  private readonly revealed = new Map<string, string>();
  private readonly spent = new Set<string>();
  /** The last entry that a fork copied from its parent. */
  private readonly copiedTo: number;

  /** With the combat's `key`, dice can be checked before their secret is revealed. */
  constructor(
    entries: readonly Entry[],
    private readonly key?: string,
  ) {
    for (const { reveal } of entries) if (reveal) this.revealed.set(sha256(reveal.secret), reveal.secret);
    this.copiedTo = entries[0]?.forkOf?.seq ?? -1;
  }

  /** Where this entry's dice must have come from. */
  sourceOf(entry: Entry): RollSource {
    if (entry.seq <= this.copiedTo) return entry.draws?.[0]?.source === 'seed' ? 'seed' : 'server';
    return this.standing(entry).seed === undefined ? 'server' : 'seed';
  }

  /** Checks the next entry's dice. */
  checkDraws(entry: Entry): Finding | undefined {
    const { draws = [], counter, seq, commit } = entry;
    const { seed, commitment } = this.standing(entry);
    if (counter !== (entry.draws && this.state.counter))
      return finding(
        'dice',
        `Its dice do not go on from counter ${this.state.counter}: some were skipped or used twice.`,
      );
    if (seed === undefined && !commitment) return finding('dice', 'It commits to no secret for the dice.');
    if (seed !== undefined && (commit ?? entry.reveal))
      return finding('dice', 'A seeded combat has no secret to commit to or reveal.');
    if (commitment && this.spent.has(commitment.hash)) return finding('dice', 'Its secret had been revealed already.');
    if (commit !== undefined && seq > 0) this.rekeyed.push(seq);

    const secret =
      seq <= this.copiedTo ? undefined : seed === undefined ? this.secretFor(commitment) : secretOfSeed(seed);
    for (const [at, { name, sides, face }] of draws.entries()) {
      if (sides < 1 || face < 1 || face > sides)
        return finding('dice', `Its roll ${name} shows ${face} on a d${sides}.`);
      const due = secret === undefined ? face : faceOf(secret, this.state.counter + at, sides);
      if (due !== face)
        return finding(
          'dice',
          `Its roll ${name} shows ${face}, but the server's d${sides} number ${this.state.counter + at} did not.`,
        );
    }
    this[secret === undefined ? 'unproved' : 'checked'] += draws.length;
    return undefined;
  }

  /** Checks what the entry reveals, and moves on past it. */
  checkReveal(entry: Entry, wasEnded: boolean, isEnded: boolean): Finding | undefined {
    const { seed, commitment } = this.standing(entry);
    const due = seed === undefined && entry.seq > this.copiedTo && mustReveal(wasEnded, isEnded, entry);
    this.state = diceStateAfter(this.state, entry);
    if (due !== (entry.reveal !== undefined))
      return finding(
        'dice',
        due ? 'It must reveal the secret of the dice, and does not.' : 'It reveals a secret too early.',
      );
    if (!entry.reveal) return undefined;
    this.spent.add(sha256(entry.reveal.secret));
    return sha256(entry.reveal.secret) === commitment?.hash
      ? undefined
      : finding('dice', 'The secret that it reveals is not the one that the log committed to.');
  }

  /** The seed or the commitment under which an entry rolls. */
  private standing(entry: Entry): DiceState {
    return diceStateAfter(this.state, { ...entry, reveal: undefined });
  }

  private secretFor(commitment: DiceState['commitment']): string | undefined {
    const fromKey = this.key === undefined ? undefined : committedSecret(this.key, commitment);
    return fromKey ?? (commitment && this.revealed.get(commitment.hash));
  }
}
