import type { Entry, RollSource } from '#engine';
import { sha256 } from '#event-store';
import { type DiceState, diceStateAfter, INITIAL_DICE_STATE, mustReveal } from '../log/dice-state.js';
import { committedSecret, faceOf, secretOfSeed } from '../log/server-dice.js';
import type { Finding } from './flaw.js';

const wrongDice = (detail: string): Finding => ({ kind: 'dice', detail });

/** Checks each of the server's dice against the secret that was in force when it was rolled. */
export class DiceAudit {
  checked = 0;
  /** Dice whose secret is not known here. */
  unproved = 0;
  /** The entries at which the log changed to a secret that it had not committed to before. */
  readonly rekeyed: number[] = [];
  /** The entries that those dice were thrown for. */
  readonly unprovedIn = new Set<number>();
  /** The entries before which refused requests had spent dice. */
  readonly spentBefore: number[] = [];
  private state: DiceState = INITIAL_DICE_STATE;
  /** Every secret that the log reveals, by its hash. */
  private readonly revealed = new Map<string, string>();
  /** The hashes of the secrets revealed so far, which may roll no more dice. */
  private readonly retired = new Set<string>();
  /** The last entry that a fork copied from its parent. */
  private readonly lastCopiedSeq: number;

  /** With the combat's `key`, dice can be checked before their secret is revealed. */
  constructor(
    first: Entry,
    revealedSecrets: readonly string[],
    private readonly key?: string,
  ) {
    for (const secret of revealedSecrets) this.revealed.set(sha256(secret), secret);
    this.lastCopiedSeq = first.forkOf?.seq ?? -1;
  }

  /** Where this entry's dice must have come from. */
  sourceOf(entry: Entry): RollSource {
    if (entry.seq <= this.lastCopiedSeq) return entry.draws?.[0]?.source === 'seed' ? 'seed' : 'server';
    return this.stateDuring(entry).seed === undefined ? 'server' : 'seed';
  }

  /** Checks the next entry's dice. */
  checkDraws(entry: Entry): Finding | undefined {
    const { draws = [], spent = 0, counter, seq, commit } = entry;
    const { seed, commitment } = this.stateDuring(entry);
    const firstDie = this.state.counter + spent;
    if (counter !== (entry.draws ? firstDie : undefined))
      return wrongDice(`Its dice do not go on from counter ${firstDie}: some were skipped or used twice.`);
    if (seed === undefined && !commitment) return wrongDice('It commits to no secret for the dice.');
    if (seed !== undefined && (commit ?? entry.reveal))
      return wrongDice('A seeded combat has no secret to commit to or reveal.');
    if (commitment && this.retired.has(commitment.hash)) return wrongDice('Its secret had been revealed already.');
    if (commit !== undefined && seq > 0) this.rekeyed.push(seq);
    if (spent > 0) this.spentBefore.push(seq);

    const secret = seq > this.lastCopiedSeq ? this.secretOf(seed, commitment) : undefined;
    for (const [index, { name, sides, face }] of draws.entries()) {
      const die = firstDie + index;
      if (sides < 1 || face < 1 || face > sides) return wrongDice(`Its roll ${name} shows ${face} on a d${sides}.`);
      if (secret !== undefined && face !== faceOf(secret, die, sides))
        return wrongDice(`Its roll ${name} shows ${face}, but the server's d${sides} number ${die} did not.`);
    }
    if (secret === undefined) this.unproved += draws.length;
    else this.checked += draws.length;
    if (secret === undefined) for (const draw of draws) this.unprovedIn.add(draw.seq ?? seq);
    return undefined;
  }

  /** Checks what the entry reveals, and moves on past it. */
  checkReveal(entry: Entry, wasEnded: boolean, isEnded: boolean): Finding | undefined {
    const { seed, commitment } = this.stateDuring(entry);
    const due = seed === undefined && entry.seq > this.lastCopiedSeq && mustReveal(wasEnded, isEnded, entry);
    this.state = diceStateAfter(this.state, entry);
    if (!entry.reveal) return due ? wrongDice('It must reveal the secret of the dice, and does not.') : undefined;
    if (!due) return wrongDice('It reveals a secret too early.');
    const hash = sha256(entry.reveal.secret);
    this.retired.add(hash);
    if (hash === commitment?.hash) return undefined;
    return wrongDice('The secret that it reveals is not the one that the log committed to.');
  }

  /** The seed or the commitment under which an entry rolls. */
  private stateDuring(entry: Entry): DiceState {
    return diceStateAfter(this.state, { ...entry, reveal: undefined });
  }

  private secretOf(seed: string | undefined, commitment: DiceState['commitment']): string | undefined {
    if (seed !== undefined) return secretOfSeed(seed);
    const fromKey = this.key === undefined ? undefined : committedSecret(this.key, commitment);
    return fromKey ?? (commitment && this.revealed.get(commitment.hash));
  }
}
