import { type Caller, type CombatArchive, type CombatExports, type CombatRepository, FORMAT, toLine } from '#combats';
import { canonical, sha256 } from '#event-store';
import { Problem } from '#input';
import type { CampaignIndex } from './campaign-index.js';
import { type CampaignLog, streamOfCampaign } from './campaign-repository.js';
import type { Reconciler } from './reconciler.js';
import { unpack, type Unpacked } from './unpacking.js';
import type { CampaignImported } from './views.js';
import type { Contents } from './well-formed.js';

function checkAgrees(here: CampaignLog, { ledger }: Unpacked): void {
  const seq = Math.min(here.seq, ledger.seq);
  if (seq < 0 || here.hashOf(seq) === ledger.hashOf(seq)) return;
  const detail = `The campaign ${ledger.id} has gone on here in another way than in this file.`;
  throw new Problem(409, `${detail} Nothing was imported; import it into another store.`);
}

/** A whole campaign, with its combats, out of the store and into it. Dice keys and links stay behind. */
export class CampaignExports {
  constructor(
    private readonly shelf: CombatRepository,
    private readonly books: Reconciler,
    private readonly directory: CampaignIndex,
    private readonly archive: CombatExports,
    private readonly filing: CombatArchive,
  ) {}

  /** NDJSON, in pieces. It rejects before the first piece if there is no such campaign. */
  async export(id: string): Promise<AsyncIterable<string>> {
    const contents = await this.books.open(id, async ({ campaign, entries }): Promise<Contents> => {
      const combats = [];
      for (const { id: combat, report } of campaign.fights.values()) {
        const log = report?.ended ? undefined : await this.books.readable(combat);
        combats.push({ id: combat, entries: (log?.tip.seq ?? report?.seq ?? 0) + 1 });
      }
      return { format: FORMAT, campaign: id, entries: entries.length, combats };
    });
    return this.lines(contents);
  }

  /** Nothing is stored until all is verified. If storing is cut short, importing again completes it. */
  async import(file: string, caller: Caller): Promise<CampaignImported> {
    const unpacked = await unpack(file);
    const { ledger, combats } = unpacked;
    const seqHere = await this.books.ledgers.inTurn(ledger.id, (here) => (checkAgrees(here, unpacked), here.seq));
    for (const combat of combats) await this.archive.missing(combat);

    // A new campaign appears last, and so whole. One that is here goes first, lest it write down the news by itself.
    let added = seqHere < 0 ? 0 : await this.admit(unpacked);
    for (const combat of combats) {
      added += (await this.archive.admit(combat)).added;
      const archived = ledger.campaign.fights.get(combat.id)?.report?.archived ?? false;
      if (seqHere <= ledger.seq) await this.filing.setArchived(combat.id, archived, caller);
    }
    added += await this.admit(unpacked);
    return { id: ledger.id, name: ledger.campaign.settings.name, combats: combats.length, added };
  }

  private async admit(unpacked: Unpacked): Promise<number> {
    const { id } = unpacked.ledger;
    const { ledgers } = this.books;
    await this.directory.enter(id);
    return ledgers.inTurn(id, (here) =>
      ledgers.insisting(here, async () => {
        checkAgrees(here, unpacked);
        const missing = unpacked.entries.slice(here.seq + 1);
        if (missing.length > 0) await this.shelf.store.append(streamOfCampaign(id), missing);
        return missing.length;
      }),
    );
  }

  private async *lines(contents: Contents): AsyncGenerator<string> {
    const text = canonical(contents);
    yield toLine({ seq: 0, text, hash: sha256(text) });
    yield (await this.shelf.store.read(streamOfCampaign(contents.campaign), 0, contents.entries)).map(toLine).join('');
    for (const { id, entries } of contents.combats) {
      for await (const page of this.shelf.pages(id))
        yield page
          .filter(({ seq }) => seq < entries)
          .map(toLine)
          .join('');
    }
  }
}
