import { checkClaims, FORMAT, pacer, readExport, type UnverifiedEntry, type VerifiedLog } from '#combats';
import { encodeEntry, sha256, type StoredEntry } from '#event-store';
import { Problem } from '#input';
import { CampaignLog } from './campaign-repository.js';
import { type Contents, isCampaignEntry, isContents } from './well-formed.js';

/** An exported campaign that has been verified and can be stored. */
export interface Unpacked {
  readonly ledger: CampaignLog;
  readonly entries: readonly StoredEntry[];
  readonly combats: readonly VerifiedLog[];
}

function flawed({ line = 1 }: Pick<UnverifiedEntry, 'line'>, why: string): Problem {
  const message = `Line ${line}: ${why}`;
  const errors = [{ path: `line ${line}`, message }];
  return new Problem(400, `${message} Nothing was imported; export the campaign again.`, { line, errors });
}

function valueOf(claim: UnverifiedEntry): unknown {
  if (claim.hash === undefined) throw flawed(claim, 'It is not a line of an export, which is JSON with a "hash".');
  if (sha256(claim.text) !== claim.hash) throw flawed(claim, 'It does not match its hash: it was edited or damaged.');
  let value: { format?: number };
  try {
    value = JSON.parse(claim.text) as typeof value;
  } catch {
    throw flawed(claim, 'It is not JSON.');
  }
  if ((value.format ?? 0) > FORMAT) throw flawed(claim, 'It is from a newer Roundkeeper. Upgrade to read it.');
  return value;
}

function contentsOf(first: UnverifiedEntry | undefined): Contents {
  if (!first) throw flawed({}, 'The file is empty.');
  const contents = valueOf(first);
  if (!isContents(contents))
    throw flawed(first, "It does not begin a campaign's export. A single combat's is imported as a combat.");
  return contents;
}

async function ledgerOf(id: string, claims: Iterable<UnverifiedEntry>): Promise<Omit<Unpacked, 'combats'>> {
  const ledger = new CampaignLog(id);
  const entries: StoredEntry[] = [];
  const pace = pacer();
  for (const claim of claims) {
    const entry = valueOf(claim);
    const sealed = isCampaignEntry(entry) ? encodeEntry(entry) : undefined;
    const founds = isCampaignEntry(entry) && entry.events[0]?.type === 'CampaignFounded';
    if (!sealed || sealed.hash !== claim.hash || founds === ledger.exists)
      throw flawed(claim, `It is not entry ${ledger.seq + 1} of a campaign.`);
    try {
      ledger.absorb(sealed);
    } catch {
      throw flawed(claim, 'It does not follow from the line before it: a line is missing, replaced or out of order.');
    }
    entries.push(sealed);
    await pace();
  }
  return { ledger, entries };
}

/** Checks the campaign's chain, every combat as `verify` does, and that they belong together. */
export async function unpack(file: string): Promise<Unpacked> {
  const claims = readExport(file);
  let last: UnverifiedEntry | undefined;
  const next = (): UnverifiedEntry | undefined => {
    const claim = claims.next().value as UnverifiedEntry | undefined;
    last = claim ?? last;
    return claim;
  };
  function* take(count: number): Generator<UnverifiedEntry> {
    for (let taken = 0; taken < count; taken++) {
      const claim = next();
      if (!claim) throw flawed(last ?? {}, 'The file ends here, too early: it was cut off.');
      yield claim;
    }
  }
  const contents = contentsOf(next());
  const { ledger, entries } = await ledgerOf(contents.campaign, take(contents.entries));
  const { fights } = ledger.campaign;

  const combats: VerifiedLog[] = [];
  for (const { id, entries: count } of contents.combats) {
    const lines = [...take(count)] as [UnverifiedEntry, ...UnverifiedEntry[]];
    const combat = await checkClaims(() => lines);
    const { command, forkOf } = JSON.parse(lines[0].text) as { command: { campaign?: string }; forkOf?: object };
    const known = fights.get(id)?.report?.seq;
    if (combat.id !== id || command.campaign !== ledger.id || forkOf || known === undefined || known >= count)
      throw flawed(lines[0], `It does not begin the combat ${id} as this campaign knows it.`);
    combats.push(combat);
  }
  const extra = next();
  if (extra) throw flawed(extra, 'The export ends before this line.');
  const brought = new Set(combats.map(({ id }) => id));
  const missing = [...fights.values()].find(({ id, promised }) => promised || !brought.has(id));
  if (missing || brought.size < combats.length)
    throw flawed({}, "It does not list each of the campaign's combats once.");
  return { ledger, entries, combats };
}
