import {
  COMMON_RULES,
  inWords,
  LISTED_WEAPONS,
  type Option,
  type Rule,
  type Ruleset,
  RULESETS,
  type Weapon,
} from '#engine';

const BANNER = '<!-- Written by `npm run docs:rules` from the rules in libs/engine. Edit those, not this page. -->';

const CITATION_NOTE =
  'Every event and every refusal cites a rule by its ID. A † marks our ruling on a point that the source leaves ' +
  'open: in a heading it covers the whole rule, and inside a rule the rest of its sentence.';

const code = (value: unknown): string => `\`${String(value)}\``;

const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const page = (...blocks: readonly string[]): string => `${[BANNER, ...blocks].join('\n\n')}\n`;

/** A rule's heading and text. If the text opens with the title as a bold sentence, that sentence is left out. */
const ruleBlocks = ({ id, title, text, ruling }: Rule): string[] => [
  `### ${id}${ruling ? '†' : ''} ${title}`,
  text.replace(/^\*\*[^*]+\.\*\* /, ''),
];

function optionRow({ id, values: [defaultValue, ...others], rule, about }: Option): string[] {
  const rest = typeof defaultValue === 'number' ? 'any number from 0 up' : others.map(code).join(', ');
  return [code(id), code(defaultValue), rest, rule.id, about];
}

const optionBlocks = (options: readonly Option[]): string[] => [
  '## Options',
  'A fight sets them under `options`.',
  table(['Option', 'Default', 'Other values', 'Rule', 'Meaning'], options.map(optionRow)),
];

const isCommon = (rule: Rule): boolean => COMMON_RULES.includes(rule);

function weaponRow({ id, kind, size, ...traits }: Weapon): string[] {
  const others = Object.entries(traits).map(([trait, value]) => code(value === true ? trait : `${trait}: ${value}`));
  return [code(id), kind, size, others.join(', ')];
}

function commonPage(): string {
  const links = RULESETS.map(({ id }) => `[${code(id)}](${id}.md)`);
  const options = new Set(RULESETS.flatMap((ruleset) => ruleset.options.filter(({ rule }) => isCommon(rule))));
  return page(
    '# The common rules',
    `These hold under ${inWords(links)}. ${CITATION_NOTE}`,
    ...optionBlocks([...options]),
    '## Rules',
    ...COMMON_RULES.flatMap(ruleBlocks),
    '## Listed weapons †',
    'A name from this list stands for the whole weapon, and `{id: sword, twoHanded: true}` changes a field of it. ' +
      'Any other `id` is a weapon of your own: melee, medium and one-handed unless it says otherwise.',
    table(['Weapon', 'Kind', 'Size', 'Other fields'], [...LISTED_WEAPONS.values()].map(weaponRow)),
  );
}

function rulesetPage({ id, name, about, phases, options, rules }: Ruleset): string {
  const phaseRows = phases.map(({ id: phase, closedBy }) => [code(phase), closedBy ? code(closedBy) : '']);
  return page(
    `# ${code(id)}: ${name}`,
    about,
    `The [common rules](common.md) hold too. ${CITATION_NOTE}`,
    '## Phases',
    'A phase that waits for no command closes when nobody is left to act in it, or on `advance`.',
    table(['Phase', 'Waits for'], phaseRows),
    ...optionBlocks(options.filter(({ rule }) => !isCommon(rule))),
    '## Rules',
    ...rules.filter((rule) => !isCommon(rule)).flatMap(ruleBlocks),
  );
}

/** The text of each page on the rules, by its path in the repository. */
export const rulePages = (): Map<string, string> =>
  new Map([
    ['docs/rules/common.md', commonPage()],
    ...RULESETS.map((ruleset) => [`docs/rules/${ruleset.id}.md`, rulesetPage(ruleset)] as const),
  ]);
