import { isUndefined, omitBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { EFFECT_FIELDS, type FieldSpec, improvisedFieldsOf } from './field-specs.js';
import { PlainField } from './plain-field.js';

type Fields = Readonly<Record<string, unknown>>;

interface Props {
  kind: 'spell' | 'weapon';
  value: Fields;
  onChange: (value: Fields) => void;
}

/** The numbers of a spell or weapon that is given whole, and of its effect. */
export function ImprovisedFields({ kind, value, onChange }: Props): JSX.Element {
  const inputs = (specs: readonly FieldSpec[], at: string, values: Fields, change: Props['onChange']): JSX.Element[] =>
    specs.map((spec) => (
      <PlainField
        key={spec.name}
        field={{ ...spec, name: `${at}.${spec.name}` }}
        value={values[spec.name]}
        onChange={(changed) => change(omitBy({ ...values, [spec.name]: changed }, isUndefined))}
      />
    ));
  const changeEffect = (effect: Fields): void =>
    onChange({ ...value, effect: Object.keys(effect).length > 0 ? effect : undefined });
  return (
    <>
      {inputs(improvisedFieldsOf(kind), kind, value, onChange)}
      <div class="row effect-fields" role="group" aria-label="Its effect">
        {inputs(EFFECT_FIELDS, `${kind}.effect`, (value.effect ?? {}) as Fields, changeEffect)}
      </div>
    </>
  );
}
