// A projection for EventStoreDB whose totals equal those of Roundkeeper's analytics. docs/stores.md says how to run it.
// Its state holds the totals of all combats that count, and the partition named by a combat's id holds that combat's.
/* global options, fromAll */

/** What an event adds to the totals. Add your own sums here. */
function sumsOf(type, data) {
  switch (type) {
    case 'MeleeAttackMade':
      return { attacks: 1, hits: Number(data.hit) };
    case 'ShotFired':
      return { attacks: 1, hits: Number(data.hit), shotsFired: 1, shotsHit: Number(data.hit) };
    case 'ShotLost':
      return { shotsLost: 1 };
    case 'DamageDealt':
      return { damageTaken: data.amount };
    case 'CombatantDowned':
      return { timesDown: 1 };
    case 'SpellCast':
      return { spellsCast: 1 };
    default:
      return {};
  }
}

function add(totals, sums, sign) {
  for (const name in sums) {
    totals[name] = (totals[name] || 0) + sign * sums[name];
    if (totals[name] === 0) delete totals[name];
  }
}

/** `order` has the entries in force, and `sums` what each of them adds. `target` is the entry that events now go to. */
const newLog = () => ({ started: false, fork: false, order: [], sums: {}, target: 0, totals: {} });

function applyToLog(log, type, data, { seq, index, count, entry }) {
  if (index === 0) log.target = seq;
  if (seq === 0 && index === 0) Object.assign(log, { started: true, fork: Boolean(entry.forkOf) });
  if (type === 'EntryRevised') {
    // The events that follow replace all that this earlier entry had.
    log.target = data.seq;
    delete log.sums[data.seq];
  }
  const sums = sumsOf(type, data);
  if (Object.keys(sums).length > 0) add((log.sums[log.target] = log.sums[log.target] || {}), sums, 1);
  if (index < count - 1) return;
  if (type === 'TimelineRevised') {
    // A correction ends with the new order.
    log.order.length = data.kept;
    for (const [first, last] of data.runs) for (let next = first; next <= last; next++) log.order.push(next);
    log.totals = {};
    for (const inForce of log.order) add(log.totals, log.sums[inForce], 1);
  } else {
    log.order.push(seq);
    add(log.totals, log.sums[seq], 1);
  }
}

function combatIdOf({ streamId }) {
  const prefix = ['combat-', 'filing-'].find((one) => streamId.startsWith(one));
  return prefix ? streamId.slice(prefix.length) : null;
}

/** Roundkeeper's metadata, unless something else wrote the event or copied it here. */
function metadataOf(event) {
  let metadata;
  try {
    metadata = JSON.parse(event.metadataRaw);
  } catch {
    return undefined;
  }
  if (!metadata || !metadata.hash || metadata.$v || event.eventType.startsWith('$')) return undefined;
  const named = metadata.entry && metadata.entry.combat && `combat-${metadata.entry.combat}`;
  return (metadata.stream || named || event.streamId) === event.streamId ? metadata : undefined;
}

function applyToCombat(combat, event, metadata) {
  if (event.streamId.startsWith('filing-')) {
    combat.archived = event.eventType === 'CombatArchived';
    return;
  }
  // An append that took several writes counts only once its last event is there. Until then it goes to a draft.
  const { split } = metadata;
  if (!split) combat.draft = null;
  else if (!combat.draft || combat.draft.id !== split.id)
    combat.draft = { id: split.id, log: JSON.parse(JSON.stringify(combat.log)) };
  applyToLog(split ? combat.draft.log : combat.log, event.eventType, event.body.data, metadata);
  if (split && split.lastRevision === Number(event.sequenceNumber))
    Object.assign(combat, { log: combat.draft.log, draft: null });
}

const counted = ({ log, archived }) => (log.started && !log.fork && !archived ? log.totals : {});

options({ biState: true });

fromAll()
  .partitionBy(combatIdOf)
  .when({
    $init: () => ({ log: newLog(), draft: null, archived: false }),
    $initShared: () => ({ totals: {} }),
    $any([combat, all], event) {
      const metadata = metadataOf(event);
      if (metadata) {
        add(all.totals, counted(combat), -1);
        applyToCombat(combat, event, metadata);
        add(all.totals, counted(combat), 1);
      }
      return [combat, all];
    },
  });
