import { ARMOUR_SCALES, type ArmourScale, type CombatantSpec, LIMITS } from '#engine';
import { is, Optional, Required } from '#input';
import { readMonster, type Remark } from './block-to-combatants.js';
import { blocksOf } from './text/split-blocks.js';
import { idMaker } from './values/monster-names.js';
import { bare } from './values/parsed-value.js';

const LONGEST_PASTE = 200_000;
const LONGEST_QUOTE = 300;

export class StatBlocksInput {
  @Required(is.textUpTo(LONGEST_PASTE), 'One or more stat blocks, as pasted.') text!: string;
  @Optional(is.oneOf(ARMOUR_SCALES), 'How to read bare armour classes; by default, below 10 is descending.')
  armour?: ArmourScale;
  @Optional(is.whole(2, LIMITS.faces), 'The faces of a hit die; 8 by default.') hitDie?: number;
}

export interface Unread {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export interface StatBlocks {
  readonly combatants: CombatantSpec[];
  readonly unread: Unread[];
}

/** Turns pasted stat blocks into combatants that a fight accepts, and says what it could not read. */
export function readStatBlocks({ text, armour, hitDie = 8 }: StatBlocksInput): StatBlocks {
  const unread: Unread[] = [];
  const remark: Remark = (line, words, reason) => {
    if (/[\p{L}\p{N}]/u.test(words))
      unread.push({ line, text: [...bare(words)].slice(0, LONGEST_QUOTE).join(''), reason });
  };
  const { blocks, prose } = blocksOf(text);
  const idFor = idMaker();
  const combatants = blocks.flatMap((block) => readMonster(block, { armour, hitDie }, idFor, remark));
  for (const { number, text } of prose) remark(number, text, 'This is not part of a stat block.');
  return { combatants, unread: unread.sort((one, other) => one.line - other.line) };
}
