import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiParam, ApiQuery } from '@nestjs/swagger';
import { fieldNamed, fieldsOf, type InputClass, is, readInput, type Schema } from '#input';
import { bodyValue } from './bodies.js';
import type { Request } from './request.js';

const fromRequest = createParamDecorator((read: { from: (request: Request) => unknown }, context: ExecutionContext) =>
  read.from(context.getArgByIndex(0)),
);

/** A parameter that is read from the request, and that documents its route with `notes`. */
export const parameter =
  (from: (request: Request) => unknown, ...notes: MethodDecorator[]): ParameterDecorator =>
  (target, method, index) => {
    fromRequest({ from })(target, method, index);
    const descriptor = Object.getOwnPropertyDescriptor(target, method as string) as PropertyDescriptor;
    for (const note of notes) note(target, method as string, descriptor);
  };

/** The `Caller` whom the token stands for. */
export const Who = (): ParameterDecorator => parameter((request) => request.caller);

/** A flag without a value, as in `?dryRun`, is on. */
export function readQuery<T extends object>(Input: InputClass<T>, { query }: Request): T {
  const isFlag = (key: string): boolean => fieldNamed(Input, key)?.valueType === is.flag;
  const given = Object.entries(query as Record<string, unknown>).map(([key, value]) => [
    key,
    value === '' && isFlag(key) ? true : value,
  ]);
  return readInput(Input, Object.fromEntries(given));
}

export const queryNotes = (Input: InputClass): MethodDecorator[] =>
  fieldsOf(Input).map(({ name, required, description, valueType }) =>
    ApiQuery({ name, required, description, schema: valueType.schema }),
  );

export const QueryAs = (Input: InputClass): ParameterDecorator =>
  parameter((request) => readQuery(Input, request), ...queryNotes(Input));

/** All the parameters in the route's path. */
export const PathAs = (Input: InputClass): ParameterDecorator =>
  parameter(
    (request) => readInput(Input, request.params),
    ...fieldsOf(Input).map(({ name, description, valueType }) =>
      ApiParam({ name, description, schema: valueType.schema }),
    ),
  );

/** Examples by their titles. */
export type Examples = Readonly<Record<string, unknown>>;

export const bodyNotes = (schema: Schema, examples: Examples): MethodDecorator[] => [
  ApiConsumes('application/json', 'application/yaml'),
  ApiBody({
    schema,
    examples: Object.fromEntries(Object.entries(examples).map(([title, value]) => [title, { value }])),
  }),
];

export const BodyAs = (Input: InputClass, example: object): ParameterDecorator =>
  parameter((request) => readInput(Input, bodyValue(request)), ...bodyNotes(is.object(Input).schema, { example }));
