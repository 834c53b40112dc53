import { type Answer, type CombatRepository, streamOf, type UncommittedEntries } from '#combats';
import { type Combat, normalizeId } from '#engine';
import { StoreUnavailable, VersionConflict } from '#event-store';
import { invalid, Problem } from '#input';
import type { CampaignLog } from './campaign-repository.js';
import { member } from './campaign.js';
import { discrepanciesOf } from './discrepancies.js';
import { isReport, type Stake } from './events.js';
import { checkFit, checkFree } from './fitness.js';
import { NoCampaignHooks } from './no-campaign-hooks.js';
import type { Reconciler } from './reconciler.js';
import { charactersIn, reportOf, withReport } from './reports.js';
import type { Discrepancy, FightAnswer } from './views.js';

/** Sees one request to a campaign's fight through: reserves its characters first, and reports its outcome after. */
export class CampaignWriteHooks extends NoCampaignHooks {
  private draft?: UncommittedEntries;
  /** Of those who are called up, if the request has to be reserved. */
  private stakes?: Stake[];

  constructor(
    private readonly combat: string,
    private readonly ledger: CampaignLog,
    private readonly books: Reconciler,
    private readonly shelf: CombatRepository,
  ) {
    super(ledger.campaign, combat);
  }

  override check(before: Combat | undefined, draft: UncommittedEntries): void {
    const { campaign } = this.ledger;
    const now = charactersIn(draft.combat);
    const twice = now.find((id, at) => now.indexOf(id) < at);
    if (twice !== undefined) throw invalid('character', `${twice} is in this fight twice. Name a character once.`);
    this.draft = draft;
    if (before?.ended && draft.combat.ended) return;

    const held = new Set(before && !before.ended ? charactersIn(before) : []);
    const entering = now.filter((id) => !held.has(id) && campaign.roster.has(normalizeId(id)));
    const called = entering.filter((id) => this.muster.called.has(id));
    for (const id of entering) checkFree(campaign, id, this.combat);
    for (const id of called) checkFit(campaign, id);
    if (before && entering.length === 0) return;
    this.stakes = called.map((character) => {
      const { hp, sheet } = member(campaign, character);
      return { character, hp, maxHp: sheet.maxHp };
    });
  }

  override async store(append: () => Promise<void>): Promise<void> {
    const { combat, ledger, stakes, draft } = this;
    const [first, last] = [draft?.written[0], draft?.written.at(-1)];
    if (!stakes || !draft || !first || !last) return append();
    const { seq, at, by } = first.entry;
    const signature = last.entry.request && { key: last.entry.request.key, digest: last.entry.request.digest };
    const request = { first: seq, at, by, commands: draft.written.map(({ entry }) => entry.command), signature };
    const reserved = ledger.next([{ type: 'CharactersReserved', data: { combat, stakes, request } }]);
    await this.books.ledgers.append(ledger, reserved);
    try {
      await append();
    } catch (error) {
      // Another instance may have seen the reservation, and stored these very entries.
      const [stored] =
        error instanceof VersionConflict ? await this.shelf.store.read(streamOf(combat), last.entry.seq, 1) : [];
      if (stored?.hash !== last.sealed.hash) throw error;
    }
  }

  override async close(answer: Answer): Promise<FightAnswer> {
    if (!answer.dryRun) {
      try {
        await this.books.catchUp(this.ledger, [this.combat]);
      } catch (error) {
        // The combat has its entries, so the request has succeeded. Whoever opens the campaign next catches up.
        if (!(error instanceof StoreUnavailable || error instanceof Problem)) throw error;
      }
    }
    return answer.changes ? { ...answer, discrepancies: await this.discrepancies(answer) } : answer;
  }

  /** As they stood right after the answer's entry, so that a repeated request is told the same. */
  private async discrepancies({ seq, state }: Answer): Promise<Discrepancy[]> {
    const { combat, ledger, draft } = this;
    if (state.status === 'open') return [];
    const noted = ledger.entries.find(({ events }) =>
      events.some((event) => isReport(event) && event.data.combat === combat && event.data.seq >= seq),
    );
    const campaign = ledger.asOf(noted?.seq ?? ledger.seq);
    const fight = campaign.fights.get(combat);
    if (!fight || noted) return fight ? discrepanciesOf(campaign, [fight]) : [];
    const timeline = draft?.timeline() ?? (await this.shelf.open(combat)).timeline;
    const data = reportOf(campaign, fight, timeline, false);
    return discrepanciesOf(campaign, [withReport(campaign, fight, { type: 'FightCorrected', data })]);
  }
}
