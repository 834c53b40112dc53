import { memoize, sumBy } from 'es-toolkit';
import { pacer } from '#combats';
import { normalizeId } from '#engine';
import { Problem } from '#input';
import type { ProjectionQueries } from '#projections';
import type { Reconciler } from '../carry-over/reconciler.js';
import { sharesReceived } from '../carry-over/replay-history.js';
import { characterById, copyOf, countedFights, notOnRoster, takesPart } from '../state/campaign.js';
import { type CampaignEntry, isReport } from '../state/events.js';
import { campaignView, characterView, fightSummary, timeZoneOf } from './campaign-view.js';
import { type Chapter, chapterOf, chronicleOf } from './chronicle-markdown.js';
import { describeEvents } from './describe-events.js';
import type { CharacterHistory, DescribedEvent, FightStats } from './view-types.js';

const sumOf = (fights: readonly FightStats[]): FightStats => ({
  damageDealt: sumBy(fights, (fight) => fight.damageDealt),
  damageTaken: sumBy(fights, (fight) => fight.damageTaken),
  foesFelled: sumBy(fights, (fight) => fight.foesFelled),
  timesDown: sumBy(fights, (fight) => fight.timesDown),
});

/** The entries, with each fight called what its chapter is, since its own name may give away someone hidden. */
const withNamesOf = (chapters: ReadonlyMap<string, Chapter>, entries: readonly CampaignEntry[]): CampaignEntry[] =>
  entries.map((entry) => ({
    ...entry,
    events: entry.events.map((event) =>
      isReport(event)
        ? { ...event, data: { ...event.data, name: chapters.get(event.data.combat)?.name ?? '' } }
        : event,
    ),
  }));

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
    const { view, campaign, entries } = await this.reconciler.open(id, async (log) => {
      const now = copyOf(await this.reconciler.withOpenFights(log.campaign));
      return { view: campaignView(id, log.seq, now), campaign: now, entries: [...log.entries] };
    });
    const chapters = new Map<string, Chapter>();
    const sharesOf = memoize((character: string) => sharesReceived(campaign, characterById(campaign, character)));
    const pace = pacer();
    for (const fight of view.combats) {
      const timeline = await this.reconciler.timelineOf(fight.id);
      chapters.set(fight.id, chapterOf(campaign, sharesOf, view.timeZone, fight, timeline));
      await pace();
    }
    return chronicleOf(view, describeEvents(withNamesOf(chapters, entries)), chapters);
  }
}
