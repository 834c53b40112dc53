import { attempt } from 'es-toolkit';
import { is, type ValueType } from '#input';

const spellingOf = (zone: unknown): string | null =>
  typeof zone === 'string'
    ? attempt(() => Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone)[1]
    : null;

export const timeZone: ValueType = {
  ...is.id,
  expected: 'the name of a time zone, such as America/Chicago, Europe/Berlin or UTC',
  normalize: (value, at) => is.id.normalize(typeof value === 'string' ? value.trim().replace(/ +/g, '_') : value, at),
  accepts: (value) => is.id.accepts(value) && spellingOf(value) !== null,
};

export const localTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
