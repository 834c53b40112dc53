/** Whether this is `npm run test:slow`, which runs again every spec file that imports this one. */
export const slow = process.env.SLOW_TESTS === '1';

/** How many seeded cases a random test tries: `full` in `npm run test:slow`, and otherwise a twentieth of that. */
export const runs = (full: number) => (slow ? full : Math.ceil(full / 20));

/** As `runs`, for the tests of random fights, unless `PROPERTY_RUNS` gives another number. */
export const propertyRuns = (full: number) => Number(process.env.PROPERTY_RUNS ?? runs(full));

/** A long test in a file of quick ones. Only `npm run test:slow` runs it. */
export const slowTest = slow ? test : test.skip;
