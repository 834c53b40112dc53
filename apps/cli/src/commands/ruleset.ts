import type { Command } from 'commander';
import type { RulesetView } from '#combats';
import type { Ruleset } from '#engine';
import { EXIT_REFUSED, UsageError } from '../common/errors.js';
import { readText } from '../common/read-file.js';
import { namesFile, readRulesetFile } from '../common/ruleset-file.js';
import { table } from '../output/table.js';
import { print, printJson, printResult } from '../output/terminal.js';

interface JsonOption {
  readonly json?: boolean;
}

async function rulesetOf(typed: string): Promise<Ruleset> {
  const { noSuchRuleset, rulesetNamed } = await import('#engine');
  const ruleset = namesFile(typed) ? await readRulesetFile(typed) : rulesetNamed(typed);
  if (!ruleset) throw new UsageError(noSuchRuleset(typed));
  return ruleset;
}

const formatList = ({ rulesets }: { rulesets: RulesetView[] }): string =>
  table(
    ['Ruleset', 'Name', 'Plays like'],
    rulesets.map(({ id, name, playsLike }) => [id, name, playsLike.join(', ')]),
  );

async function check(file: string, { json }: JsonOption): Promise<void> {
  if (json) {
    const { checkRulesetText } = await import('#combats');
    const checked = checkRulesetText(await readText(file));
    if (!checked.ok) process.exitCode = EXIT_REFUSED;
    return printJson(checked);
  }
  const { COMMON_RULES } = await import('#engine');
  const { document, phases, rules } = await readRulesetFile(file);
  const own = rules.filter(({ id }) => !COMMON_RULES.some((common) => common.id === id));
  print(`${document.name} can be played. Its phases are ${phases.map(({ id }) => id).join(', ')}.\n`);
  for (const { id, ruling, text } of own) print(`${id}${ruling ? '†' : ''} ${text.replaceAll('**', '')}`);
}

export function addRuleset(program: Command): void {
  const parent = program
    .command('ruleset')
    .description('list the rulesets, print one to start from, or check your own');
  const add = (usage: string, description: string): Command =>
    parent.command(usage).description(description).option('--json', 'print what the API would');
  add('list', 'list the shipped rulesets').action(async (options: JsonOption) => {
    const { describeRulesets } = await import('#combats');
    printResult(options, { rulesets: describeRulesets() }, formatList);
  });
  add('show <id|file>', "print a ruleset's whole document, in YAML").action(
    async (typed: string, options: JsonOption) => {
      const { rulesetAsYaml } = await import('#input');
      printResult(options, (await rulesetOf(typed)).document, (document) => rulesetAsYaml(document).trimEnd());
    },
  );
  add('check <file>', 'check a ruleset document, and print its rules in words').action(check);
  add('schema', 'print the JSON Schema of ruleset documents, for an editor').action(async () => {
    const { rulesetJsonSchema } = await import('#engine');
    printJson(rulesetJsonSchema());
  });
}
