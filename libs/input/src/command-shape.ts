import { suggestName } from '#engine';
import { namedSchema, readFields, schemaOf } from './fields.js';
import type { CommandForm } from './order.js';
import { isAbsent, isRecord, loosely, type Schema, type Shape, shortened } from './shape.js';

type Forms = Readonly<Record<string, CommandForm>>;

function commandSchema(type: string, { Input, summary, example }: CommandForm): Schema {
  return namedSchema(`${type.charAt(0).toUpperCase()}${type.slice(1)}Command`, () => {
    const { properties, ...schema } = schemaOf(Input);
    const own = { ...(properties as Schema), type: { type: 'string', enum: [type] } };
    return { description: summary, ...schema, properties: own, example: { type, ...example } };
  });
}

/** An object whose `type` picks one of `forms`. */
export function byType(name: string, forms: Forms): Shape {
  const types = Object.keys(forms);
  const spellings = new Map(types.flatMap((type) => [type, loosely(type)].map((key) => [key, type] as const)));
  const oneOf = Object.entries(forms).map(([type, form]) => commandSchema(type, form));
  const mapping = Object.fromEntries(types.map((type, index) => [type, oneOf[index]?.$ref]));

  function mistyped(typed: unknown): string {
    if (isAbsent(typed)) return 'is missing. It names the command, such as attack or rollInitiative.';
    if (typeof typed !== 'string') return 'must be the name of a command, such as attack or rollInitiative.';
    return `names no command that can stand here: "${shortened(typed)}". ${suggestName(typed, types)}`;
  }

  return {
    schema: namedSchema(name, () => ({ oneOf, discriminator: { propertyName: 'type', mapping } })),
    wanted: 'a command, which is an object with a type',
    tidy(value, at) {
      if (!isRecord(value)) return value;
      const typed = value.type ?? value[Object.keys(value).find((key) => loosely(key) === 'type') ?? 'type'];
      const type = typeof typed === 'string' && (spellings.get(typed) ?? spellings.get(loosely(typed)));
      const form = type && forms[type];
      if (form) return Object.assign({ type }, readFields(form.Input, value, at), { type });
      at.within('type').fault(mistyped(typed));
      return value;
    },
    accepts: isRecord,
  };
}
