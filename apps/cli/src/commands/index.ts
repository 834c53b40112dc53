import type { Command } from 'commander';
import { exportLog, importLog, verify } from './archive.js';
import { play } from './play.js';
import { explain, replay } from './replay.js';
import { link, serve } from './serve.js';
import { simulate } from './simulate.js';
import { statBlocks } from './stat-blocks.js';

// prettier-ignore
export const COMMANDS: readonly ((program: Command) => void)[] = [
  serve,
  link,
  play,
  replay,
  explain,
  verify,
  exportLog,
  importLog,
  simulate,
  statBlocks,
];
