import { type Command, type Correction, isCorrection } from '#engine';
import type { Answer } from '../combats/answer.js';
import type { Asked, Escort, Steward } from '../combats/steward.js';
import type { CombatLog } from '../log/combat-log.js';
import type { Shelf } from '../log/shelf.js';
import { invalid } from '../problem.js';
import type { Bookkeeper } from './bookkeeper.js';
import { Bystander } from './bystander.js';
import { CampaignEscort } from './escort.js';
import { noSuchCampaign } from './ledger.js';

/** Whether a command can change who is in an open fight, or what an ended one came to. */
const concernsRoster = (command: Command | Correction): boolean =>
  command.type === 'join' || command.type === 'end' || isCorrection(command);

const NOBODY = new Bystander();

/** Stands between the combats and their campaigns. A request that cannot concern a roster passes at no cost. */
export class CampaignSteward implements Steward {
  constructor(
    private readonly shelf: Shelf,
    private readonly books: Bookkeeper,
  ) {}

  attend(
    log: CombatLog,
    { fight, commands }: Asked,
    work: (log: CombatLog, escort: Escort) => Promise<Answer>,
  ): Promise<Answer> {
    const id = fight ? fight.campaign : log.exists ? log.timeline.start.campaign : undefined;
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
        counts ? new CampaignEscort(log.id, ledger, this.books, this.shelf) : new Bystander(ledger.campaign, log.id),
      );
    });
  }
}
