import { applyDecorators, Controller, HttpCode } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Schema } from '#input';
import { API_PREFIX } from './api-request.js';
import { fields, flag, listOf, named, text, whole } from './schema-builders.js';

const PROBLEM = named(
  'Problem',
  fields({
    type: text(),
    title: text(),
    status: whole(),
    detail: text('What is wrong, and what would work.'),
    'errors?': listOf(fields({ path: text(), message: text(), 'line?': whole() }), '400: each mistake.'),
    'rule?': text('422: the rule that refuses.'),
    'overridable?': flag("422: the referee's override would lift this refusal."),
    'needs?': listOf(
      fields({ name: text(), dice: text(), 'keep?': text(), 'of?': text() }),
      '422 under C8: the rolls to bring.',
    ),
    'dropped?': listOf(fields({ seq: whole(), rule: text(), detail: text() }), '409: what a correction would drop.'),
    'retryAfter?': whole('429: the seconds to wait, if waiting helps.'),
    'index?': whole('Which of a list of commands it was, from 0.'),
    'line?': whole('Which line of a file it was, from 1.'),
  }),
);

const PROBLEMS = {
  400: 'Malformed, or it names a field, option or id that does not exist.',
  401: 'No valid token.',
  403: 'Not allowed for this role.',
  404: 'No such thing.',
  409: 'It conflicts with what is stored.',
  413: 'Past a stated limit.',
  422: 'A rule refuses it.',
  429: 'A link is past its budget.',
  503: 'The store cannot be reached. Repeat the request, with the same Idempotency-Key.',
} as const;

type ProblemStatus = keyof typeof PROBLEMS;

interface Responses {
  /** 200 by default. */
  readonly status?: number;
  readonly json?: Schema;
  /** The media types of answers in text. */
  readonly text?: readonly string[];
  /** The statuses of its errors, besides the 400, 401, 403, 429 and 503 of every route. */
  readonly problems?: readonly ProblemStatus[];
}

export const ApiController = (path: string): ClassDecorator => Controller(`${API_PREFIX}/${path}`);

export const ProblemResponses = (...statuses: ProblemStatus[]): MethodDecorator =>
  applyDecorators(
    ...statuses.map((status) =>
      ApiResponse({
        status,
        description: PROBLEMS[status],
        content: { 'application/problem+json': { schema: PROBLEM } },
      }),
    ),
  );

/** Sets a route's status code, and documents its summary and its responses in OpenAPI. */
export function Route(
  summary: string,
  { status = 200, json, text: types = [], problems = [] }: Responses,
): MethodDecorator {
  const content = Object.fromEntries(types.map((type) => [type, { schema: text() }]));
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({
      status,
      description: summary,
      content: { ...(json && { 'application/json': { schema: json } }), ...content },
    }),
    ProblemResponses(400, 401, 403, 429, 503, ...problems),
  );
}
