import type { Ruleset } from '../state/ruleset.js';
import { normalizeId } from '../text/names.js';
import { CLASSIC_DOCUMENTS } from './classic/documents.js';
import { compile } from './compile.js';
import { maneuverDocument } from './maneuver/document.js';
import { phasedDocument } from './phased/document.js';
import { segmentsDocument } from './segments/document.js';

export const RULESETS: readonly Ruleset[] = [
  phasedDocument,
  maneuverDocument,
  segmentsDocument,
  ...CLASSIC_DOCUMENTS,
].map(compile);

export const rulesetNamed = (typed: string): Ruleset | undefined =>
  RULESETS.find(({ id }) => id === normalizeId(typed));
