import { type ArchiveStatus, type Caller, CombatArchive } from '#combats';
import type { EventStore } from '#event-store';
import { checkFree } from './fitness.js';
import type { Reconciler } from './reconciler.js';
import { charactersIn } from './reports.js';

/** Filing that tells a fight's campaign, and brings back no open fight whose characters have gone into another. */
export class CampaignCombatArchive extends CombatArchive {
  constructor(
    store: EventStore,
    private readonly books: Reconciler,
  ) {
    super(store);
  }

  override async setArchived(id: string, archived: boolean, caller: Caller): Promise<ArchiveStatus> {
    const { books } = this;
    const campaign = (await books.readable(id))?.timeline.settings.campaign;
    if (campaign === undefined) return super.setArchived(id, archived, caller);
    return books.ledgers.inTurn(campaign, async (ledger) => {
      const catchUpAndCheck = async (): Promise<void> => {
        await books.catchUp(ledger, [id]);
        const combat = (await books.readable(id))?.timeline.combat;
        if (archived || !combat || combat.ended || !ledger.campaign.fights.has(id)) return;
        for (const character of charactersIn(combat)) checkFree(ledger.campaign, character, id);
      };
      const was = await this.isArchived(id);
      await catchUpAndCheck();
      const filed = await super.setArchived(id, archived, caller);
      // Another instance may have taken one of its characters in between.
      await catchUpAndCheck().catch(async (error: unknown) => {
        await super.setArchived(id, was, caller);
        throw error;
      });
      return filed;
    });
  }
}
