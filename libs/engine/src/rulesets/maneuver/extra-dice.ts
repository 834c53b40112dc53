import { type Dice, die } from '../../dice/notation.js';

export interface ExtraDice {
  readonly bonus: number;
  readonly penalty: number;
}

/** A d6 with what is left of these dice once they have cancelled one for one. */
export function d6With({ bonus, penalty }: ExtraDice): Dice {
  if (bonus === penalty) return die(6);
  return { ...die(6, 1 + Math.abs(bonus - penalty)), keep: bonus > penalty ? 'highest' : 'lowest' };
}
