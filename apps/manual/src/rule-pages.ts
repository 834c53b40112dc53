import {
  COMMON_RULES,
  describeValues,
  inWords,
  type ListedWeapon,
  type Option,
  type Rule,
  type Ruleset,
  RULESETS,
  SAVE_KINDS,
  SAVES_BY_LEVEL,
  STANDARD_WEAPONS,
} from '#engine';
import { code, page, table } from './markdown.js';

const CITATION_NOTE =
  'Every event and every refusal cites a rule by its ID. A † marks our ruling on a point that the source leaves ' +
  'open: in a heading it covers the whole rule, and inside a rule the rest of its sentence.';

/** A rule's heading and text. If the text opens with the title as a bold sentence, that sentence is left out. */
const ruleBlocks = ({ id, title, text, ruling }: Rule): string[] => [
  `### ${id}${ruling ? '†' : ''} ${title}`,
  text.replace(/^\*\*[^*]+\.\*\* /, ''),
];

function optionRow(option: Option, { document }: Ruleset): string[] {
  const { id, values, rule, about } = option;
  const usual = option.of(document);
  const others = values.filter((value) => value !== usual).map(code);
  return [
    code(id),
    code(usual),
    typeof usual === 'number' ? describeValues(option) : others.join(', '),
    rule.id,
    about,
  ];
}

const optionBlocks = (ruleset: Ruleset): string[] => [
  '## Options',
  'A fight sets them under `options`. The rules below give their numbers as they are by default, and [house rules](../house-rules.md) can change more.',
  table(
    ['Option', 'Default', 'Other values', 'Rule', 'Meaning'],
    ruleset.options.map((option) => optionRow(option, ruleset)),
  ),
];

const isCommon = ({ id }: Rule): boolean => COMMON_RULES.some((rule) => rule.id === id);

function weaponRow({ id, kind, size, otherNames = [], byNameOnly, ...traits }: ListedWeapon): string[] {
  const others = Object.entries(traits).map(([trait, value]) =>
    code(value === true ? trait : `${trait}: ${typeof value === 'object' ? JSON.stringify(value) : value}`),
  );
  return [code(id) + (byNameOnly ? ' (by name alone)' : ''), kind, size, others.join(', '), otherNames.join(', ')];
}

function commonPage(): string {
  const links = RULESETS.map(({ id }) => `[${code(id)}](${id}.md)`);
  return page(
    '# The common rules',
    `These hold under ${inWords(links)}. ${CITATION_NOTE}`,
    '## Rules',
    ...RULESETS[0]!.rules.filter(isCommon).flatMap(ruleBlocks),
    '## Saves by level †',
    'These hold under C14 for a kind of save that a sheet does not give.',
    table(
      ['From level', ...SAVE_KINDS.map(code)],
      SAVES_BY_LEVEL.map((row) => [row.level, ...SAVE_KINDS.map((kind) => row[kind])].map(String)),
    ),
    'Immunities, gazes, energy drain, turning the undead and whom a spell can affect are for the referee to judge.',
    '## Listed weapons †',
    'A name from this list stands for the whole weapon, and `{id: sword, twoHanded: true}` changes a field of it. ' +
      'Any other `id` is a weapon of your own: melee, medium and one-handed unless it says otherwise.',
    table(['Weapon', 'Kind', 'Size', 'Other fields', 'Other names'], STANDARD_WEAPONS.map(weaponRow)),
    "Spaces and hyphens in a weapon's name do not matter. Given alone, another name keeps its own id and counts as the " +
      'listed weapon in every rule. `sword +1` or `+1 sword`, and so for any of them, adds 1 to hit and to damage.',
    'An object whose `id` is such a name, or a weapon that is listed by name alone, takes only `kind` and `thrown` ' +
      'from the list. With `countsAs` it takes everything: `{id: Sting, countsAs: shortsword, toHit: 1, damageBonus: 1}`.',
  );
}

function rulesetPage(ruleset: Ruleset): string {
  const { id, phases, rules } = ruleset;
  const { name, about } = ruleset.document;
  const phaseRows = phases.map(({ id: phase, closedBy }) => [code(phase), closedBy ? code(closedBy) : '']);
  return page(
    `# ${code(id)}: ${name}`,
    about,
    `The [common rules](common.md) hold too. ${CITATION_NOTE}`,
    '## Phases',
    'A phase that waits for no command closes when nobody is left to act in it, or on `advance`.',
    table(['Phase', 'Waits for'], phaseRows),
    ...optionBlocks(ruleset),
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
