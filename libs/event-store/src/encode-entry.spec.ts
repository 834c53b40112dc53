import reference from 'canonicalize';
import fc from 'fast-check';
import { canonical } from './encode-entry.js';

const outcome = (write: (value: unknown) => unknown, value: unknown) => {
  try {
    return write(value);
  } catch {
    return 'refused';
  }
};

test('any JSON is written as a reference implementation of RFC 8785 writes it', () => {
  const property = fc.property(
    fc.jsonValue({ stringUnit: 'binary' }),
    (value) => canonical(value) === reference(value),
  );
  fc.assert(property, { seed: 8785, numRuns: 2000 });
});

test('awkward keys, texts and numbers are written, or refused, as the reference does', () => {
  const pieces = [
    '\\',
    'u',
    'd800',
    '\ud800',
    '\udc00',
    '\ufb33',
    '"',
    '\n',
    '1',
    '10',
    '9',
    '__proto__',
    'length',
    'toJSON',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((some) => some.join(''));
  const leaf = fc.oneof(text, fc.double(), fc.constant(undefined), fc.constant([undefined, -0]));
  const property = fc.property(fc.array(fc.tuple(text, leaf), { maxLength: 4 }), (fields) => {
    const value = Object.fromEntries(fields);
    expect(outcome(canonical, value)).toBe(outcome(reference, value));
  });
  fc.assert(property, { seed: 8785, numRuns: 3000 });
});
