import { type OptionValue, type Phase, type Rule, RULESETS, type Weapon } from '#engine';

export interface RulesetView {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly phases: readonly Phase[];
  readonly rules: readonly Rule[];
  /** An option whose default is a number takes a whole number in its `range`, or without one any number from 0 up. */
  readonly options: readonly {
    id: string;
    rule: string;
    about: string;
    default: OptionValue;
    values: readonly OptionValue[];
    range?: readonly [number, number];
  }[];
  readonly commands: readonly string[];
  readonly weapons: readonly Weapon[];
}

export const describeRulesets = (): RulesetView[] =>
  RULESETS.map(({ id, document, phases, rules, options, actions }) => ({
    id,
    name: document.name,
    about: document.about,
    phases,
    rules,
    options: options.map((one) => ({
      id: one.id,
      rule: one.rule.id,
      about: one.about,
      default: one.of(document),
      range: one.range,
      values: one.values,
    })),
    commands: [...actions.keys()],
    weapons: document.weapons,
  }));
