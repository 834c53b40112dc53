import { suggestName } from '#engine';
import { namedSchema, readFields, schemaOf } from './fields.js';
import type { CommandDefinition } from './order.js';
import { isAbsent, isRecord, normalizeKey, type Schema, type ValueType, shortened } from './shape.js';

type Forms = Readonly<Record<string, CommandDefinition>>;

function commandSchema(type: string, { Input, summary, example }: CommandDefinition): Schema {
  return namedSchema(`${type.charAt(0).toUpperCase()}${type.slice(1)}Command`, () => {
    const { properties, ...schema } = schemaOf(Input);
    const own = { ...(properties as Schema), type: { type: 'string', enum: [type] } };
    return { description: summary, ...schema, properties: own, example: { type, ...example } };
  });
}

/** An object whose `type` picks one of `forms`. */
export function commandUnion(name: string, forms: Forms): ValueType {
  const types = Object.keys(forms);
  const spellings = new Map(types.flatMap((type) => [type, normalizeKey(type)].map((key) => [key, type] as const)));
  const oneOf = Object.entries(forms).map(([type, form]) => commandSchema(type, form));
  const mapping = Object.fromEntries(types.map((type, index) => [type, oneOf[index]?.$ref]));

  function mistyped(typed: unknown): string {
    if (isAbsent(typed)) return 'is missing. It names the command, such as attack or rollInitiative.';
    if (typeof typed !== 'string') return 'must be the name of a command, such as attack or rollInitiative.';
    return `names no command that can stand here: "${shortened(typed)}". ${suggestName(typed, types)}`;
  }

  return {
    schema: namedSchema(name, () => ({ oneOf, discriminator: { propertyName: 'type', mapping } })),
    expected: 'a command, which is an object with a type',
    normalize(value, at) {
      if (!isRecord(value)) return value;
      const typed = value.type ?? value[Object.keys(value).find((key) => normalizeKey(key) === 'type') ?? 'type'];
      const type = typeof typed === 'string' && (spellings.get(typed) ?? spellings.get(normalizeKey(typed)));
      const form = type && forms[type];
      if (form) return Object.assign({ type }, readFields(form.Input, value, at), { type });
      at.child('type').addError(mistyped(typed));
      return value;
    },
    accepts: isRecord,
  };
}
