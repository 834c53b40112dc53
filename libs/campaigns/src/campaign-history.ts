import { pacer } from '#combats';
import { normalizeId } from '#engine';
import { Problem } from '#input';
import type { ProjectionQueries } from '#projections';
import { countedFights, notOnRoster, takesPart } from './campaign.js';
import { chapterOf, chronicleOf } from './chronicle.js';
import type { Reconciler } from './reconciler.js';
import { campaignView, characterView, fightSummary, withOpenFights } from './showing.js';
import { happenings } from './telling.js';
import type { CharacterHistory, Deeds } from './views.js';

function sumOf(all: readonly Deeds[]): Deeds {
  const sum = (deed: keyof Deeds): number => all.reduce((total, one) => total + one[deed], 0);
  return {
    damageDealt: sum('damageDealt'),
    damageTaken: sum('damageTaken'),
    foesFelled: sum('foesFelled'),
    timesDown: sum('timesDown'),
  };
}

/** Looks back: over one character's life, or over the whole campaign. */
export class CampaignHistory {
  constructor(
    private readonly books: Reconciler,
    private readonly views: ProjectionQueries,
  ) {}

  async history(id: string, typed: string): Promise<CharacterHistory> {
    const { character, fights, events } = await this.books.open(id, async (ledger) => {
      const campaign = await withOpenFights(ledger.campaign, this.books);
      const one = campaign.roster.get(normalizeId(typed));
      if (!one) throw new Problem(404, notOnRoster(campaign, typed));
      const counted = countedFights(campaign);
      const counts = new Set([undefined, ...counted.map((fight) => fight.id)]);
      return {
        character: characterView(campaign, one),
        fights: counted.filter(({ report }) => takesPart(report, one.sheet.id)).map(fightSummary),
        events: happenings(ledger.entries).filter((told) => told.character === one.sheet.id && counts.has(told.combat)),
      };
    });
    const career = new Map((await this.views.career(id, character.id)).fights.map((fight) => [fight.id, [fight]]));
    const fought = fights.map((fight) => ({ ...fight, ...sumOf(career.get(fight.id) ?? []) }));
    return { character, totals: { fights: fought.length, ...sumOf(fought) }, fights: fought, events };
  }

  /** In Markdown. */
  async chronicle(id: string): Promise<string> {
    const { view, told } = await this.books.open(id, async ({ seq, campaign, entries }) => ({
      view: campaignView(id, seq, await withOpenFights(campaign, this.books)),
      told: happenings(entries),
    }));
    const chapters = new Map<string, string>();
    const pace = pacer();
    for (const fight of view.combats) {
      chapters.set(fight.id, chapterOf(fight, (await this.books.readable(fight.id))?.timeline));
      await pace();
    }
    return chronicleOf(view, told, chapters);
  }
}
