import type { ImportGuard } from '#combats';
import { type Entry, Timeline } from '#engine';
import { checkFree } from './fitness.js';
import type { Reconciler } from './reconciler.js';
import { charactersIn } from './reports.js';

/** Lets no import of one fight reopen it, or add to it, with a character who is in another open fight here. */
export const campaignImportGuard =
  (books: Reconciler): ImportGuard =>
  async ({ id, entries }, store) => {
    const here = await books.readable(id);
    const campaign = here?.timeline.settings.campaign;
    if (!here || campaign === undefined || entries.length <= here.tip.seq + 1) return store();
    return books.ledgers.inTurn(campaign, async (ledger) => {
      await books.catchUp(ledger, [id]);
      if (ledger.campaign.fights.get(id)?.report?.archived !== false) return store();
      const { combat } = new Timeline(entries.map(({ text }) => JSON.parse(text) as Entry));
      if (!combat.ended) for (const character of charactersIn(combat)) checkFree(ledger.campaign, character, id);
      const imported = await store();
      await books.catchUp(ledger, [id]);
      return imported;
    });
  };
