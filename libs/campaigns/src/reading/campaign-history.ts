import { sumBy } from 'es-toolkit/math';
import { pacer } from '#combats';
import { normalizeId } from '#engine';
import { Problem } from '#input';
import type { ProjectionQueries } from '#projections';
import type { Reconciler } from '../carry-over/reconciler.js';
import { countedFights, notOnRoster, takesPart } from '../state/campaign.js';
import { campaignView, characterView, fightSummary, timeZoneOf } from './campaign-view.js';
import { chapterOf, chronicleOf } from './chronicle-markdown.js';
import { describeEvents } from './describe-events.js';
import type { CharacterHistory, DescribedEvent, FightStats } from './view-types.js';

const sumOf = (fights: readonly FightStats[]): FightStats => ({
  damageDealt: sumBy(fights, (fight) => fight.damageDealt),
  damageTaken: sumBy(fights, (fight) => fight.damageTaken),
  foesFelled: sumBy(fights, (fight) => fight.foesFelled),
  timesDown: sumBy(fights, (fight) => fight.timesDown),
});

/** Answers the queries about a campaign's past: one character's history, and the chronicle. */
export class CampaignHistory {
  constructor(
    private readonly reconciler: Reconciler,
    private readonly projections: ProjectionQueries,
  ) {}

  async history(id: string, typed: string): Promise<CharacterHistory> {
    const { character, fights, events, ...settings } = await this.reconciler.open(id, async (log) => {
      const campaign = await this.reconciler.withOpenFights(log.campaign);
      const one = campaign.roster.get(normalizeId(typed));
      if (!one) throw new Problem(404, notOnRoster(campaign, typed));
      const isAbout = ({ character }: DescribedEvent): boolean => character === one.sheet.id;
      return {
        character: characterView(campaign, one),
        armour: campaign.settings.armour,
        timeZone: timeZoneOf(campaign.settings),
        fights: countedFights(campaign)
          .filter(({ report }) => takesPart(report, one.sheet.id))
          .map(fightSummary),
        events: describeEvents(log.entries).filter(isAbout),
      };
    });
    const career = new Map(
      (await this.projections.career(id, character.id)).fights.map((fight) => [fight.id, [fight]]),
    );
    const fought = fights.map((fight) => ({ ...fight, ...sumOf(career.get(fight.id) ?? []) }));
    return { character, ...settings, totals: { fights: fought.length, ...sumOf(fought) }, fights: fought, events };
  }

  /** The whole campaign as Markdown. */
  async chronicle(id: string): Promise<string> {
    const { view, described } = await this.reconciler.open(id, async ({ seq, campaign, entries }) => ({
      view: campaignView(id, seq, await this.reconciler.withOpenFights(campaign)),
      described: describeEvents(entries),
    }));
    const chapters = new Map<string, string>();
    const pace = pacer();
    for (const fight of view.combats) {
      chapters.set(fight.id, chapterOf(fight, await this.reconciler.timelineOf(fight.id)));
      await pace();
    }
    return chronicleOf(view, described, chapters);
  }
}
