import { LINK_LIMITS, LinkBudgets } from './link-budgets.js';

test('a link may have only so many requests open, and one that closes makes room', async () => {
  const budgets = new LinkBudgets();
  const closers: (() => void)[] = [];
  const open = (link = 'ann') => budgets.admit(link, (close) => closers.push(close));
  await Promise.all(Array.from({ length: LINK_LIMITS.openRequests }, () => open()));
  await expect(open()).rejects.toMatchObject({ status: 429, extras: { retryAfter: 1 } });
  await open('ben');
  closers[0]!();
  await open();
  expect(closers).toHaveLength(LINK_LIMITS.openRequests + 2);
});
