import { isEqual, omit } from 'es-toolkit';
import type { CommandBase } from '../commands/commands.js';
import type { DecidedEntry, EffectiveEntry } from '../log/entry.js';
import { foldEvents, type Timeline } from '../log/timeline.js';
import type { Combat } from '../state/ruleset.js';
import { isAnytime } from './match-step.js';
import type { PlacedCommand } from './placed-commands.js';

/** The entries that a correction changes directly, by seq: each with its new command, or none if it is taken out. */
export type Changes = ReadonlyMap<number, PlacedCommand | undefined>;

/** Hit points tell most differing states apart, and at a small part of the cost of comparing everything. */
const isSameState = (a: Combat, b: Combat): boolean =>
  a.combatants.every(({ hp }, at) => hp === b.combatants[at]?.hp) && isEqual(a, b);

const withoutNote = ({ command }: EffectiveEntry | PlacedCommand): object =>
  omit(command as CommandBase, ['note', 'private']);

/**
 * Follows the fight as it went before a correction, beside the fight that is being decided again. Where the two agree,
 * entries stay as they are. Deciding them again could change them: where a `resolve` stops depends on the entries
 * around it, and earlier corrections may have moved those.
 */
export class FormerCourse {
  private combat: Combat;
  /** The former entries from `index` on that have been decided again or taken out. */
  private readonly ahead = new Set<number>();
  /** The entries whose new commands have yet to be decided. */
  private readonly pending = new Set<number>();

  /** `index` is that of the first entry in force that the correction may touch. */
  constructor(
    private readonly log: Timeline<DecidedEntry>,
    private index: number,
    changes: Changes,
  ) {
    this.combat = log.stateBefore(index);
    for (const [seq, placed] of changes) {
      if (placed) this.pending.add(seq);
      else if (log.effectiveEntry(seq)) this.ahead.add(seq);
    }
  }

  /**
   * The first of the commands that keep their events, since nothing comes before them that is changed. An action that
   * is brought back may belong before any entry of its place, so then none does.
   */
  leading(commands: readonly PlacedCommand[]): (EffectiveEntry & PlacedCommand)[] {
    const { log } = this;
    const isDisplaced = ({ seq, step }: PlacedCommand): boolean =>
      seq <= log.seq && !isEqual(log.effectiveEntry(seq)?.step, step);
    if (commands.some((one) => this.pending.has(one.seq) && isDisplaced(one) && !isAnytime(this.combat, one)))
      return [];
    const kept: (EffectiveEntry & PlacedCommand)[] = [];
    for (const placed of commands) {
      const former = log.effectiveEntries[this.index + kept.length];
      if (former?.seq !== placed.seq) break;
      const onlyNoted = placed.command.type === 'resolve' && isEqual(withoutNote(former), withoutNote(placed));
      if (this.pending.has(placed.seq) && (!onlyNoted || isDisplaced(placed))) break;
      kept.push({ ...placed, events: former.events });
    }
    return kept;
  }

  /** Notes that an entry has been decided again, or kept. */
  pass(seq: number): void {
    this.pending.delete(seq);
    if (this.log.effectiveEntry(seq)) this.ahead.add(seq);
  }

  /** The former entries that are still to come, if the correction has left the fight before them just as it was. */
  restIfRejoined(combat: Combat): readonly EffectiveEntry[] | undefined {
    const { effectiveEntries } = this.log;
    for (let next; (next = effectiveEntries[this.index]) && this.ahead.delete(next.seq); this.index++)
      this.combat = foldEvents(this.combat, next.events);
    const isRejoined = this.pending.size === 0 && this.ahead.size === 0 && isSameState(combat, this.combat);
    return isRejoined ? effectiveEntries.slice(this.index) : undefined;
  }
}
