import { seal, type Sealed, sha256 } from '#event-store';
import { FORMAT } from '../log/unseal.js';
import { pacer } from '../pacer.js';
import { Problem } from '../problem.js';
import { checkClaims, type Checked } from '../proof/archive.js';
import { type Claim, claimsOf } from '../proof/ndjson.js';
import { Ledger } from './ledger.js';
import { type Contents, isCampaignEntry, isContents } from './well-formed.js';

/** An exported campaign that has been verified and can be stored. */
export interface Unpacked {
  readonly ledger: Ledger;
  readonly entries: readonly Sealed[];
  readonly combats: readonly Checked[];
}

function flawed({ line = 1 }: Pick<Claim, 'line'>, why: string): Problem {
  const message = `Line ${line}: ${why}`;
  const errors = [{ path: `line ${line}`, message }];
  return new Problem(400, `${message} Nothing was imported; export the campaign again.`, { line, errors });
}

function valueOf(claim: Claim): unknown {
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

function contentsOf(first: Claim | undefined): Contents {
  if (!first) throw flawed({}, 'The file is empty.');
  const contents = valueOf(first);
  if (!isContents(contents))
    throw flawed(first, "It does not begin a campaign's export. A single combat's is imported as a combat.");
  return contents;
}

async function ledgerOf(id: string, claims: Iterable<Claim>): Promise<Omit<Unpacked, 'combats'>> {
  const ledger = new Ledger(id);
  const entries: Sealed[] = [];
  const pace = pacer();
  for (const claim of claims) {
    const entry = valueOf(claim);
    const sealed = isCampaignEntry(entry) ? seal(entry) : undefined;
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
  const claims = claimsOf(file);
  let last: Claim | undefined;
  const next = (): Claim | undefined => {
    const claim = claims.next().value as Claim | undefined;
    last = claim ?? last;
    return claim;
  };
  function* take(count: number): Generator<Claim> {
    for (let taken = 0; taken < count; taken++) {
      const claim = next();
      if (!claim) throw flawed(last ?? {}, 'The file ends here, too early: it was cut off.');
      yield claim;
    }
  }
  const contents = contentsOf(next());
  const { ledger, entries } = await ledgerOf(contents.campaign, take(contents.entries));
  const { fights } = ledger.campaign;

  const combats: Checked[] = [];
  for (const { id, entries: count } of contents.combats) {
    const lines = [...take(count)] as [Claim, ...Claim[]];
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
