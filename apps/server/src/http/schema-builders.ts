import { namedSchema, type Schema } from '#input';

const schemaOfType =
  (type: string) =>
  (description?: string): Schema => ({ type, ...(description && { description }) });

export const text = schemaOfType('string');
export const whole = schemaOfType('integer');
export const number = schemaOfType('number');
export const flag = schemaOfType('boolean');
export const anyObject = schemaOfType('object');
export const orNull = (schema: Schema): Schema => ({ ...schema, nullable: true });

export const listOf = (items: Schema, description?: string): Schema => ({
  ...schemaOfType('array')(description),
  items,
});

export const byId = (values: Schema, description?: string): Schema => ({
  ...anyObject(description),
  additionalProperties: values,
});

/** The schema of an object. A property whose name ends in `?` is optional. */
export function fields(properties: Readonly<Record<string, Schema>>): Schema {
  const required = Object.keys(properties).filter((name) => !name.endsWith('?'));
  return {
    type: 'object',
    properties: Object.fromEntries(Object.entries(properties).map(([name, one]) => [name.replace(/\?$/, ''), one])),
    ...(required.length > 0 && { required }),
  };
}

export const named = (name: string, schema: Schema): Schema => namedSchema(name, () => schema);

export const CURSOR = orNull(text('Gives the next page; null on the last.'));
