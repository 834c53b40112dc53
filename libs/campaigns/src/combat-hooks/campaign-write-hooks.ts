import type { Answer, CombatRepository, UncommittedEntries, WriteHooks } from '#combats';
import { type Combat, normalizeId } from '#engine';
import { StoreUnavailable, VersionConflict } from '#event-store';
import { invalid, Problem } from '#input';
import { reportOf } from '../carry-over/fight-report.js';
import { withReport } from '../carry-over/outcome-to-roster.js';
import type { Reconciler } from '../carry-over/reconciler.js';
import { discrepanciesOf } from '../reading/discrepancies.js';
import type { Discrepancy, FightAnswer } from '../reading/view-types.js';
import { type Campaign, characterById, charactersAmong } from '../state/campaign.js';
import { checkAliveAndActive, checkNotInOpenFight } from '../state/character-checks.js';
import { isReport } from '../state/events.js';
import type { Stake } from '../state/schemas.js';
import type { CampaignLog } from '../storage/campaign-repository.js';
import { RosterResolver } from './roster-resolver.js';

/** For a combat that counts for no campaign. It may still name the characters and monsters of one, as a fork does. */
export class ResolveOnlyHooks implements WriteHooks {
  protected readonly resolver: RosterResolver;

  constructor(campaign?: Campaign, combat?: string) {
    this.resolver = new RosterResolver(campaign, combat);
  }

  resolveFight: WriteHooks['resolveFight'] = (fight) => this.resolver.fight(fight);
  resolveCommand: WriteHooks['resolveCommand'] = (given, uncommitted, position) =>
    this.resolver.command(given, position, () => uncommitted.timeline());

  check(_before: Combat | undefined, _uncommitted: UncommittedEntries): void {}

  aroundAppend(append: () => Promise<void>): Promise<void> {
    return append();
  }

  finish(answer: Answer): Promise<Answer> {
    return Promise.resolve(answer);
  }
}

/** For one write to a campaign's fight: reserves its characters before it is stored, and records its outcome after. */
export class CampaignWriteHooks extends ResolveOnlyHooks {
  private uncommitted?: UncommittedEntries;
  /** The stakes of the characters who enter from the roster. Unset if the write needs no reservation. */
  private stakes?: Stake[];

  constructor(
    private readonly combat: string,
    private readonly campaignLog: CampaignLog,
    private readonly reconciler: Reconciler,
    private readonly combats: CombatRepository,
  ) {
    super(campaignLog.campaign, combat);
  }

  override check(before: Combat | undefined, uncommitted: UncommittedEntries): void {
    const { campaign } = this.campaignLog;
    const now = charactersAmong(uncommitted.combat.combatants);
    const twice = now.find((id, at) => now.indexOf(id) < at);
    if (twice !== undefined) throw invalid('character', `${twice} is in this fight twice. Name a character once.`);
    this.uncommitted = uncommitted;
    if (before?.ended && uncommitted.combat.ended) return;

    const held = new Set(before && !before.ended ? charactersAmong(before.combatants) : []);
    const entering = now.filter((id) => !held.has(id) && campaign.roster.has(normalizeId(id)));
    const fromRoster = entering.filter((id) => this.resolver.fromRoster.has(id));
    for (const id of entering) checkNotInOpenFight(campaign, id, this.combat);
    for (const id of fromRoster) checkAliveAndActive(campaign, id);
    if (before && entering.length === 0) return;
    this.stakes = fromRoster.map((character) => {
      const { hp, sheet } = characterById(campaign, character);
      return { character, hp, maxHp: sheet.maxHp };
    });
  }

  override async aroundAppend(append: () => Promise<void>): Promise<void> {
    const { combat, campaignLog, stakes, uncommitted } = this;
    const [first, last] = [uncommitted?.entries[0], uncommitted?.entries.at(-1)];
    if (!stakes || !uncommitted || !first || !last) return append();
    const { seq, at, by } = first.entry;
    const signature = last.entry.request && { key: last.entry.request.key, digest: last.entry.request.digest };
    const request = { first: seq, at, by, commands: uncommitted.entries.map(({ entry }) => entry.command), signature };
    const reservation = campaignLog.nextEntry([{ type: 'CharactersReserved', data: { combat, stakes, request } }]);
    await this.reconciler.campaigns.append(campaignLog, [reservation]);
    try {
      await append();
    } catch (error) {
      // Another instance may have seen the reservation, and stored these very entries.
      const [stored] = error instanceof VersionConflict ? await this.combats.readStored(combat, last.entry.seq, 1) : [];
      if (stored?.hash !== last.stored.hash) throw error;
    }
  }

  override async finish(answer: Answer): Promise<FightAnswer> {
    if (!answer.dryRun) {
      try {
        await this.reconciler.catchUp(this.campaignLog, [this.combat]);
      } catch (error) {
        // The combat has its entries, so the request has succeeded. Whoever opens the campaign next catches up.
        if (!(error instanceof StoreUnavailable || error instanceof Problem)) throw error;
      }
    }
    return answer.changes ? { ...answer, discrepancies: await this.discrepancies(answer) } : answer;
  }

  /** The discrepancies as they stood right after the answer's entry, so that a repeated request is told the same. */
  private async discrepancies({ seq, state }: Answer): Promise<Discrepancy[]> {
    const { combat, campaignLog, uncommitted } = this;
    if (state?.status === 'open') return [];
    const reportEntry = campaignLog.entries.find(({ events }) =>
      events.some((event) => isReport(event) && event.data.combat === combat && event.data.seq >= seq),
    );
    const campaign = campaignLog.asOf(reportEntry?.seq ?? campaignLog.seq);
    const fight = campaign.fights.get(combat);
    if (!fight) return [];
    if (reportEntry) return discrepanciesOf(campaign, fight);
    // The campaign has no report of the correction yet, as in a dry run.
    const timeline = uncommitted?.timeline() ?? (await this.combats.open(combat)).timeline;
    const data = reportOf(campaign, fight, timeline, false);
    return discrepanciesOf(campaign, withReport(campaign, fight, { type: 'FightCorrected', data }));
  }
}
