import type { Command } from 'commander';
import { copy } from './copy.js';
import { exportLog, importLog, verify } from './archive.js';
import { archive, list, search } from './finding.js';
import { campaign } from './campaign.js';
import { play } from './play.js';
import { rebuild } from './rebuild.js';
import { explain, replay } from './replay.js';
import { link, serve } from './serve.js';
import { simulate } from './simulate.js';
import { statBlocks } from './stat-blocks.js';
import { stats } from './stats.js';

// prettier-ignore
export const COMMANDS: readonly ((program: Command) => void)[] = [
  serve,
  link,
  copy,
  play,
  list,
  search,
  stats,
  archive,
  rebuild,
  replay,
  explain,
  verify,
  exportLog,
  importLog,
  simulate,
  campaign,
  statBlocks,
];
