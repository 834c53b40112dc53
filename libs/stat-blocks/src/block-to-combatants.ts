import { type ArmourScale, type CombatantSpec, LIMITS, MOST_LEVELS } from '#engine';
import type { Block, PlacedStat } from './text/split-blocks.js';
import type { Label } from './text/stat-labels.js';
import { readArmour } from './values/armour-class.js';
import { readAttacks } from './values/attacks.js';
import { readHitDice, readHitPoints } from './values/hit-dice.js';
import { readTitle, singular } from './values/monster-names.js';
import { bare, type Reading } from './values/parsed-value.js';

export interface Habits {
  readonly armour?: ArmourScale;
  readonly hitDie: number;
}

export type Remark = (line: number, text: string, reason: string) => void;

const UNUSED = 'This was not understood, and is not used.';
const FOR_THE_REFEREE = 'The rules do not apply this. Record it in play as damage, a condition or a note.';
/** Words after a value that is of no use in a fight, which may be of use themselves. */
const TRAILING = /(?:;|\.(?= \p{Lu})|,(?= (?!fly|swim|climb|burrow|wild|lair)\p{L}{4}))(.*)/iu;

function strayWords(value: string): string {
  const outside = value.replace(/\([^()]*\)/g, '');
  return TRAILING.exec(outside)?.[1] ?? ((outside.match(/\p{L}{3,}/gu)?.length ?? 0) > 3 ? outside : '');
}

function readThac0(text: string): Reading<number> {
  const match = /^(-?\d{1,2})(?![\d/]|-\d)(?: ?[[(]([-+]?\d{1,2})[\])])?/.exec(text);
  if (!match) return { question: 'Which THAC0 is it? Write one number.' };
  return { value: 19 - Number(match[1]), rest: text.slice(match[0].length) };
}

function readWhole(text: string): Reading<number> {
  const match = /^[-+]?\d{1,4}(?![\d/]|-\d|d\d)/.exec(text);
  return match ? { value: Number(match[0]) + 0, rest: text.slice(match[0].length) } : { question: 'Write one number.' };
}

/** The combatants of one block: none, if something that a fight needs is missing or in question. */
export function readMonster(
  block: Block,
  habits: Habits,
  idFor: (name: string) => string,
  remark: Remark,
): CombatantSpec[] {
  const title = readTitle(block.title ?? '');
  const name = [...title.name].slice(0, 100).join('').trim() || 'Monster';
  const stat = (wanted: Label): PlacedStat | undefined => block.stats.find(({ label }) => label === wanted);
  const quoted = ({ spelling, value }: PlacedStat): string => `${spelling} ${bare(value)}`;
  if (!stat('ac') || !(stat('hd') ?? stat('hp'))) {
    const text = [block.title, ...block.stats.map((one) => `${quoted(one)};`)].join(' ');
    remark(block.line, text, `This is left out: a monster needs ${stat('ac') ? 'HD or hp' : 'an armour class (AC)'}.`);
    return [];
  }

  let inQuestion = false;
  function ask(line: number, text: string, question: string): void {
    inQuestion = true;
    remark(line, text, `${name} is left out. ${question}`);
  }
  function read<T>(label: Label, reader: (text: string, spelling: string) => Reading<T>): T | undefined {
    const one = stat(label);
    if (!one) return undefined;
    const reading = reader(bare(one.value), one.spelling);
    if ('question' in reading) return void ask(one.line, quoted(one), reading.question);
    remark(one.line, reading.rest ?? '', `${name}, after ${one.spelling}: ${UNUSED}`);
    return reading.value;
  }

  const ac = read('ac', (text, spelling) => readArmour(text, spelling, habits.armour));
  const size = read('hd', (text) => readHitDice(text, habits.hitDie));
  const points = read('hp', readHitPoints) ?? size?.hp ?? [];
  const [thac0Bonus, bonus] = [read('thac0', readThac0), read('bonus', readWhole)];
  const count = read('count', readWhole) ?? title.count ?? Math.max(1, points.length);
  if (count < 1 || count > LIMITS.combatants)
    ask(block.line, `${count} ${name}`, `Write 1 to ${LIMITS.combatants} of them.`);
  else if (points.length > 1 && points.length !== count) {
    ask(block.line, `hp ${points.join(', ')}`, `There are ${count} of them, but hit points for ${points.length}.`);
  }
  if (size && size.level > MOST_LEVELS)
    ask(block.line, `HD ${size.level}`, `A fight takes at most ${MOST_LEVELS} hit dice. Write fewer, and its hp.`);
  if (inQuestion) return [];

  remark(block.line, title.rest ?? '', `${name}: ${UNUSED}`);
  if (!title.name) remark(block.line, name, 'This block has no name. Put one before it.');
  if (!size) remark(block.line, name, 'It has no hit dice, so it counts as level 1.');
  const { weapons, unused } = readAttacks(bare(stat('attacks')?.value ?? ''), bare(stat('damage')?.value ?? ''));
  for (const text of unused)
    remark((stat('damage') ?? stat('attacks'))?.line ?? block.line, text, `${name}: ${FOR_THE_REFEREE}`);
  for (const one of block.stats) {
    if (one.label === 'special' && !/^(none|nil|standard|no|n\/a|-|)$/i.test(bare(one.value))) {
      remark(one.line, quoted(one), `${name}: ${FOR_THE_REFEREE}`);
    } else if (one.label === 'aside' || one.label === 'save') {
      remark(one.line, strayWords(one.value), `${name}: ${UNUSED}`);
    }
  }

  const each = count > 1 ? singular(name) : name;
  const id = idFor(each);
  const attackBonus = bonus ?? thac0Bonus ?? size?.attackBonus ?? 0;
  const shared = { ac, attackBonus, level: size?.level ?? 1, ...(weapons.length > 0 && { weapons }) };
  if (points.length > 1)
    return points.map((hp, at) => ({ id: `${id}-${at + 1}`, name: `${each} ${at + 1}`, hp, ...shared }));
  return points.map((hp) => ({ id, name: each, ...(count > 1 && { count }), hp, ...shared }));
}
