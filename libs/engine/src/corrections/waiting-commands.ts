import type { Combat } from '../state/ruleset.js';
import { isAnytime } from './match-step.js';
import type { PlacedCommand } from './placed-commands.js';

/** Commands that are alike to `matchNext`, the last one first. */
type Queue = { readonly placed: PlacedCommand; readonly order: number }[];

const firstOf = (queue: Queue): Queue[number] => queue.at(-1) as Queue[number];

/**
 * The commands of one place that have yet to be decided again. Of those with the same seats and the same way of waiting
 * only the first can come next, so finding it takes no longer however many there are.
 */
export class WaitingCommands {
  /** In the order of their first commands. */
  private readonly queues: Queue[];

  constructor(combat: Combat, commands: readonly PlacedCommand[]) {
    const alike = new Map<string, Queue>();
    for (const [order, placed] of commands.entries()) {
      const { command, step } = placed;
      const kind = ['advance', 'resolve', 'end'].includes(command.type) ? command.type : isAnytime(combat, placed);
      const key = `${kind}\n${command.type === 'advance' && command.to !== undefined}\n${step.seats.join('\n')}`;
      if (!alike.get(key)?.push({ placed, order })) alike.set(key, [{ placed, order }]);
    }
    this.queues = [...alike.values()].map((queue) => queue.reverse());
  }

  get isEmpty(): boolean {
    return this.queues.length === 0;
  }

  /** The commands that could come next, in the order given. */
  candidates(): [PlacedCommand, ...PlacedCommand[]] {
    return this.queues.map((queue) => firstOf(queue).placed) as [PlacedCommand, ...PlacedCommand[]];
  }

  /** Removes one of the candidates. */
  take(placed: PlacedCommand): void {
    const at = this.queues.findIndex((queue) => firstOf(queue).placed === placed);
    const [queue] = this.queues.splice(at, 1) as [Queue];
    queue.pop();
    if (queue.length === 0) return;
    const later = this.queues.findIndex((other) => firstOf(other).order > firstOf(queue).order);
    this.queues.splice(later < 0 ? this.queues.length : later, 0, queue);
  }

  /** Whether any command passes `test`, among those that are like a candidate which passes `isOfKind`. */
  some(isOfKind: (placed: PlacedCommand) => boolean, test: (placed: PlacedCommand) => boolean): boolean {
    return this.queues.some(
      (queue) => isOfKind(firstOf(queue).placed) && queue.findLast(({ placed }) => test(placed)) !== undefined,
    );
  }
}
