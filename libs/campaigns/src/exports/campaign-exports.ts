import {
  type Caller,
  type CombatArchive,
  type CombatExports,
  type CombatRepository,
  type ExportFile,
  toLine,
} from '#combats';
import { canonical, sha256, type StoredEntry } from '#event-store';
import { Problem } from '#input';
import type { Reconciler } from '../carry-over/reconciler.js';
import type { CampaignImported } from '../reading/view-types.js';
import { CAMPAIGN_FORMAT } from '../state/events.js';
import type { CampaignIndex } from '../storage/campaign-index.js';
import type { CampaignLog } from '../storage/campaign-repository.js';
import type { ExportContents } from './line-shapes.js';
import { type VerifiedCampaign, verifyExport } from './verify-export.js';

/** Throws unless one of the stored log and the imported one is the beginning of the other. */
function checkAgrees(here: CampaignLog, { log }: VerifiedCampaign): void {
  const seq = Math.min(here.seq, log.seq);
  if (seq < 0 || here.hashOf(seq) === log.hashOf(seq)) return;
  const detail = `The campaign ${log.id} has gone on here in another way than in this file.`;
  throw new Problem(409, `${detail} Nothing was imported; import it into another store.`);
}

/** Exports and imports a whole campaign with its combats. An export holds no dice key and no link. */
export class CampaignExports {
  constructor(
    private readonly combats: CombatRepository,
    private readonly reconciler: Reconciler,
    private readonly index: CampaignIndex,
    private readonly combatExports: CombatExports,
    private readonly archive: CombatArchive,
  ) {}

  /** NDJSON, in pieces. It rejects before the first piece if there is no such campaign. */
  async export(id: string): Promise<AsyncIterable<string>> {
    const contents = await this.reconciler.open(id, async ({ campaign, entries }): Promise<ExportContents> => {
      const combats = [];
      for (const { id: combat, report } of campaign.fights.values()) {
        const timeline = report?.ended ? undefined : await this.reconciler.timelineOf(combat);
        const seq = timeline?.seq ?? report?.seq ?? 0;
        const damage = await this.damageOf(combat, seq);
        if (!damage) combats.push({ id: combat, entries: seq + 1 });
        else if (!report?.archived)
          throw new Problem(
            409,
            `${damage} Nothing was exported. Once that fight is archived, the export leaves it out.`,
          );
      }
      return { format: entries.at(-1)?.format ?? CAMPAIGN_FORMAT, campaign: id, entries: entries.length, combats };
    });
    return this.lines(contents);
  }

  /** Nothing is stored until all is verified. If storing is cut short, importing again completes it. */
  async import(file: ExportFile, caller: Caller): Promise<CampaignImported> {
    const verified = await verifyExport(file);
    const { log, combats } = verified;
    const seqHere = await this.reconciler.campaigns.withLatest(log.id, (here) => {
      checkAgrees(here, verified);
      return here.seq;
    });
    for (const combat of combats) await this.combatExports.countPresent(combat);

    // A new campaign is stored last, so that it appears whole. An existing one is stored first: if its combats were
    // ahead of it, the reconciler would append entries of its own, which would differ from the file's.
    let added = seqHere < 0 ? 0 : await this.storeCampaign(verified);
    for (const combat of combats) {
      added += (await this.combatExports.importVerified(combat)).added;
      const archived = log.campaign.fights.get(combat.id)?.report?.archived ?? false;
      if (seqHere <= log.seq) await this.archive.setArchived(combat.id, archived, caller);
    }
    added += await this.storeCampaign(verified);
    return { id: log.id, name: log.campaign.settings.name, combats: combats.length, added };
  }

  /** Why a combat's entries up to `seq` cannot be had, if they cannot. */
  private async damageOf(combat: string, seq: number): Promise<string | undefined> {
    try {
      const [last] = await this.combats.readStored(combat, seq, 1);
      return last ? undefined : `The log of combat ${combat} lacks entry ${seq}.`;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return error.message;
    }
  }

  /** Stores the campaign's entries that are not here yet, and returns how many those were. */
  private async storeCampaign(verified: VerifiedCampaign): Promise<number> {
    const { id } = verified.log;
    await this.index.add(id);
    return this.reconciler.campaigns.update(id, async (here) => {
      checkAgrees(here, verified);
      const missing = verified.entries.slice(here.seq + 1);
      if (missing.length > 0) await this.reconciler.campaigns.appendStored(id, missing);
      return missing.length;
    });
  }

  private async *lines(contents: ExportContents): AsyncGenerator<string> {
    const toLines = (entries: readonly StoredEntry[]): string => entries.map(toLine).join('');
    const text = canonical(contents);
    yield toLine({ seq: 0, text, hash: sha256(text) });
    yield toLines(await this.reconciler.campaigns.readStored(contents.campaign, 0, contents.entries));
    for (const { id, entries } of contents.combats) {
      for await (const page of this.combats.readPages(id)) yield toLines(page.filter(({ seq }) => seq < entries));
    }
  }
}
