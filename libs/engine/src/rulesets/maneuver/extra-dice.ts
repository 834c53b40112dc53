import { type Dice, die } from '../../dice/notation.js';

export interface ExtraDice {
  readonly bonus: number;
  readonly penalty: number;
}

/** A die with what is left of these dice once they have cancelled one for one. */
export function withExtraDice(sides: number, { bonus, penalty }: ExtraDice): Dice {
  if (bonus === penalty) return die(sides);
  return { ...die(sides, 1 + Math.abs(bonus - penalty)), keep: bonus > penalty ? 'highest' : 'lowest' };
}
