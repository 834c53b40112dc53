import { writeFileSync } from 'node:fs';
import { rulePages } from './rule-pages.js';

for (const [path, text] of rulePages()) writeFileSync(path, text);
