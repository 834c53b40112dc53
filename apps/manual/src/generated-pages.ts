import { rulesetJsonSchema } from '#engine';
import { eventPage } from './event-page.js';
import { rulePages } from './rule-pages.js';

/** The text of each page of the manual that is made from the code, by its path in the repository. */
export const generatedPages = (): Map<string, string> =>
  new Map([
    ...rulePages(),
    ['docs/events.md', eventPage()],
    ['docs/ruleset.schema.json', `${JSON.stringify(rulesetJsonSchema())}\n`],
  ]);
