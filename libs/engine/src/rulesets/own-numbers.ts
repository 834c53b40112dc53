import { isEqual } from 'es-toolkit';
import type { RulesetDocument, Tables } from '../documents/ruleset-document.js';
import type { Option } from '../rules/option.js';
import type { Rule } from '../rules/rule.js';
import { maneuverDocument } from './maneuver/document.js';
import { phasedDocument } from './phased/document.js';
import { segmentsDocument } from './segments/document.js';

/** The rules whose texts spell out a shipped table. */
const TABLE_OF = new Map<string, readonly [keyof Tables, RulesetDocument]>([
  ['P15', ['classWeapons', phasedDocument]],
  ['M13', ['archery', maneuverDocument]],
  ['S1', ['segments', segmentsDocument]],
  ['S6', ['damageBySize', segmentsDocument]],
]);

function describeOwnTable({ id }: Rule, { procedure, tables }: RulesetDocument): string {
  const [table, shipped] = TABLE_OF.get(id) ?? [];
  if (!table || shipped?.procedure !== procedure || isEqual(tables[table], shipped.tables[table])) return '';
  const rows = JSON.stringify(tables[table]).replace(/["`]/g, '').replace(/[:,]/g, '$& ');
  return ` These rules have their own table \`${table}\`, which holds instead: \`${rows}\`.`;
}

/** A rule with a document's own numbers. Its text has an option's id in braces wherever it states that option's value. */
export function withOwnNumbers(one: Rule, options: readonly Option[], document: RulesetDocument): Rule {
  const valueOf = (whole: string, id: string): string =>
    String(options.find((option) => option.id === id)?.of(document) ?? whole);
  const text = one.text.replace(/\{([\p{L}\d_-]+)\}/gu, valueOf) + describeOwnTable(one, document);
  return text === one.text ? one : { ...one, text };
}
