import { fieldsOf, type InputClass } from './input-class.js';
import type { Schema } from './value-type.js';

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

const components = new Map<string, () => Schema>();

/** Gives a schema a name among the OpenAPI components, and refers to it. */
export function namedSchema(name: string, schema: () => Schema): Schema {
  components.set(name, schema);
  return { $ref: `#/components/schemas/${name}` };
}

export const namedSchemas = (): Record<string, Schema> =>
  Object.fromEntries([...components].map(([name, schema]) => [name, schema()]));
