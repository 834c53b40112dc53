import { getMetadataStorage, IsDefined, ValidateBy, ValidateIf, validateSync } from 'class-validator';
import { suggestName } from '#engine';
import {
  describeMismatch,
  isAbsent,
  isRecord,
  normalizeKey,
  InputPath,
  type Schema,
  type ValueType,
  shortened,
} from './shape.js';

/** A class whose fields are marked `@Required` or `@Optional`. Any other class-validator decorator may join those. */
export type InputClass<T extends object = object> = new () => T;

export interface Field {
  readonly name: string;
  readonly valueType: ValueType;
  readonly required: boolean;
  readonly description: string;
}

const marking =
  (required: boolean) =>
  (valueType: ValueType, description: string): PropertyDecorator =>
  (target, name) => {
    const field: Field = { name: String(name), valueType, required, description };
    if (required) IsDefined({ message: `is missing. It must be ${valueType.expected}.` })(target, name);
    ValidateBy({ name: 'shape', constraints: [field], validator: { validate: (value) => valueType.accepts(value) } })(
      target,
      name,
    );
  };

export const Required = marking(true);
export const Optional = marking(false);

/** A field that is required, unless one of `others` is there to stand in for it. */
export const RequiredUnless =
  (others: readonly string[], valueType: ValueType, description: string): PropertyDecorator =>
  (target, name) => {
    const excused = (input: Record<string, unknown>): boolean => others.some((other) => input[other] !== undefined);
    ValidateIf((input: Record<string, unknown>, value) => value !== undefined || !excused(input))(target, name);
    IsDefined({ message: `is missing. It must be ${valueType.expected}.` })(target, name);
    Optional(valueType, description)(target, name);
  };

interface Form {
  readonly fields: readonly Field[];
  readonly bySpelling: ReadonlyMap<string, Field>;
}

const forms = new Map<InputClass, Form>();

function formOf(Input: InputClass): Form {
  let form = forms.get(Input);
  if (!form) {
    const fields = getMetadataStorage()
      .getTargetValidationMetadatas(Input, '', false, false)
      .filter(({ name }) => name === 'shape')
      .map(({ constraints }) => constraints[0] as Field);
    const spellings = fields.flatMap((field) =>
      [field.name, normalizeKey(field.name)].map((key) => [key, field] as const),
    );
    forms.set(Input, (form = { fields, bySpelling: new Map(spellings) }));
  }
  return form;
}

export const fieldsOf = (Input: InputClass): readonly Field[] => formOf(Input).fields;

export function fieldNamed(Input: InputClass, typed: string): Field | undefined {
  const { bySpelling } = formOf(Input);
  return bySpelling.get(typed) ?? bySpelling.get(normalizeKey(typed));
}

const JUDGING = { skipUndefinedProperties: true, stopAtFirstError: true, forbidUnknownValues: false };

/** Tidies what was typed into an instance of `Input`, has class-validator judge it, and gives it as plain JSON. */
export function readFields(Input: InputClass, typed: Record<string, unknown>, at: InputPath): Record<string, unknown> {
  const fields = fieldsOf(Input);
  const instance = new Input() as Record<string, unknown>;
  const given = new Set<Field>();
  for (const key of Object.keys(typed)) {
    const field = fieldNamed(Input, key);
    if (!field) at.child(shortened(key)).addError(unknownField(key, typed[key], fields));
    else if (given.has(field)) at.child(shortened(key)).addError('is given twice. Keep one.');
    else {
      given.add(field);
      if (!isAbsent(typed[key])) instance[field.name] = field.valueType.normalize(typed[key], at.child(field.name));
    }
  }
  for (const { property, value, constraints = {} } of validateSync(instance, JUDGING)) {
    const valueType = 'shape' in constraints ? fieldNamed(Input, property)?.valueType : undefined;
    at.child(property).addError(valueType ? describeMismatch(valueType, value) : Object.values(constraints).join(' '));
  }
  const plain: Record<string, unknown> = {};
  for (const { name } of fields) if (instance[name] !== undefined) plain[name] = instance[name];
  return plain;
}

function unknownField(key: string, value: unknown, fields: readonly Field[]): string {
  const names = fields.map(({ name }) => name);
  const comma = value === null ? ' If it is the rest of a text with a comma, put that text in quotes.' : '';
  return `is not a field here. ${suggestName(key, names)}${comma}`;
}

export function schemaOf(Input: InputClass): Schema {
  const fields = fieldsOf(Input);
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const properties = fields.map(({ name, valueType: { schema }, description }) => [
    name,
    { ...('$ref' in schema ? { allOf: [schema] } : schema), description },
  ]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

const named = new Map<string, () => Schema>();

/** Gives a schema a name among the OpenAPI components, and refers to it. */
export function namedSchema(name: string, schema: () => Schema): Schema {
  named.set(name, schema);
  return { $ref: `#/components/schemas/${name}` };
}

export const namedSchemas = (): Record<string, Schema> =>
  Object.fromEntries([...named].map(([name, schema]) => [name, schema()]));

const AN_OBJECT = 'an object with fields';

/** An object with the fields of an input class. */
export const object = (Input: InputClass): ValueType => ({
  schema: namedSchema(Input.name, () => schemaOf(Input)),
  expected: AN_OBJECT,
  normalize: (value, at) => (isRecord(value) ? readFields(Input, value, at) : value),
  accepts: isRecord,
});

/** Reads anything as an `Input`, in plain JSON, or throws a problem that lists the mistakes. */
export const readInput = <T extends object>(Input: InputClass<T>, typed: unknown): T =>
  InputPath.read((top) =>
    isRecord(typed) ? readFields(Input, typed, top) : top.addError(describeMismatch({ expected: AN_OBJECT }, typed)),
  );
