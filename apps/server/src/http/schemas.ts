import { namedSchema, type Schema } from '#input';

const typed =
  (type: string) =>
  (description?: string): Schema => ({ type, ...(description && { description }) });

export const text = typed('string');
export const whole = typed('integer');
export const number = typed('number');
export const flag = typed('boolean');
export const anyObject = typed('object');
export const orNull = (schema: Schema): Schema => ({ ...schema, nullable: true });

export const listOf = (items: Schema, description?: string): Schema => ({ ...typed('array')(description), items });

export const byId = (values: Schema, description?: string): Schema => ({
  ...anyObject(description),
  additionalProperties: values,
});

/** An object in an answer. A name that ends in `?` may be absent. */
export function fields(properties: Readonly<Record<string, Schema>>): Schema {
  const required = Object.keys(properties).filter((name) => !name.endsWith('?'));
  return {
    type: 'object',
    properties: Object.fromEntries(Object.entries(properties).map(([name, one]) => [name.replace(/\?$/, ''), one])),
    ...(required.length > 0 && { required }),
  };
}

export const named = (name: string, schema: Schema): Schema => namedSchema(name, () => schema);
