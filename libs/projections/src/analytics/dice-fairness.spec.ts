import { fairnessOf } from './dice-fairness.js';

test('the chi-square test agrees with its closed forms', () => {
  // With two degrees of freedom the tail is exp(-x / 2), and with four it is that times 1 + x / 2.
  expect(fairnessOf('table', [20, 10, 30])).toMatchObject({
    rolls: 60,
    chiSquare: 10,
    p: expect.closeTo(Math.exp(-5), 8),
    verdict: 'looks uneven',
  });
  expect(fairnessOf('table', [12, 8, 10, 14, 6])).toMatchObject({
    chiSquare: 4,
    p: expect.closeTo(3 * Math.exp(-2), 8),
    verdict: 'looks fair',
  });
});

test('it needs five rolls a face', () => {
  expect(fairnessOf('server', [29, 0, 0, 0, 0, 0])).toMatchObject({ p: null, verdict: 'too few rolls' });
  expect(fairnessOf('server', [5, 5, 5, 5, 5, 5])).toMatchObject({ chiSquare: 0, p: 1 });
});

test('a die of one face is fair, and one far off still has a p', () => {
  expect(fairnessOf('server', [9]).p).toBe(1);
  expect(fairnessOf('table', [1e6, 0, 0, 0, 0, 0]).p).toBe(0);
});
