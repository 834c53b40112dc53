import type { Answer, CombatLog, CombatRepository, WriteCoordinator, WriteHooks, WriteRequest } from '#combats';
import { type Command, type Correction, isCorrection } from '#engine';
import { invalid } from '#input';
import { noSuchCampaign } from './campaign-repository.js';
import { CampaignWriteHooks } from './campaign-write-hooks.js';
import { NoCampaignHooks } from './no-campaign-hooks.js';
import type { Reconciler } from './reconciler.js';

/** Whether a command can change who is in an open fight, or what an ended one came to. */
const concernsRoster = (command: Command | Correction): boolean =>
  command.type === 'join' || command.type === 'end' || isCorrection(command);

const NOBODY = new NoCampaignHooks();

/** Stands between the combats and their campaigns. A request that cannot concern a roster passes at no cost. */
export class CampaignCoordinator implements WriteCoordinator {
  constructor(
    private readonly shelf: CombatRepository,
    private readonly books: Reconciler,
  ) {}

  attend(
    log: CombatLog,
    { fight, commands }: WriteRequest,
    work: (log: CombatLog, escort: WriteHooks) => Promise<Answer>,
  ): Promise<Answer> {
    const id = fight ? fight.campaign : log.exists ? log.timeline.settings.campaign : undefined;
    if (id === undefined || !(fight || commands.some(concernsRoster))) return work(log, NOBODY);

    return this.books.ledgers.inTurn(id, async (ledger) => {
      if (!ledger.exists && fight) throw invalid('campaign', noSuchCampaign(id).message);
      if (!ledger.exists) return work(log, NOBODY);
      await this.books.catchUp(ledger, [log.id]);
      // Read after the campaign, so that it holds all that the campaign has reserved for it.
      const latest = await this.shelf.find(log.id);
      const counts = !latest.exists || ledger.campaign.fights.get(log.id)?.report?.archived === false;
      return work(
        latest,
        counts
          ? new CampaignWriteHooks(log.id, ledger, this.books, this.shelf)
          : new NoCampaignHooks(ledger.campaign, log.id),
      );
    });
  }
}
