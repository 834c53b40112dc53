import { Document, isCollection, visit } from 'yaml';
import { type RulesetDocument, rulesetDocumentSchema } from '#engine';

const WIDTH = 100;

/** A ruleset document as YAML to edit: its parts in the order of the manual, and short ones on one line. */
export function rulesetAsYaml(document: RulesetDocument): string {
  const ordered = rulesetDocumentSchema.parse(document);
  const yaml = new Document(ordered, { aliasDuplicateObjects: false });
  visit(yaml, (_, node) => {
    if (isCollection(node) && JSON.stringify(node).length < WIDTH) node.flow = true;
  });
  return yaml.toString({ lineWidth: WIDTH + 20, flowCollectionPadding: false });
}
