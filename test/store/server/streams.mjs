import * as messages from './messages.mjs';

const { failure } = messages;
const MAX_APPEND_BYTES = 1024 * 1024;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const BACKWARDS = 1;

const isInsideEntry = ({ metadata }) => /"index":[1-9]/.test(metadata.toString());

/** The Streams service: Append and Read. */
export function streamsService(log, faults, calls) {
  /** Whether a fault takes the call, in which case `fail` has been told or never will be. */
  function intercepted(fail) {
    if (faults.strikes('silence')) return true;
    if (faults.strikes('unavailable')) fail(failure('UNAVAILABLE', 'Server Is Not Ready'));
    else if (faults.strikes('denied'))
      fail(failure('PERMISSION_DENIED', 'Access Denied', { exception: 'access-denied' }));
    else return false;
    return true;
  }

  function commit(options, events, answer) {
    const size = events.reduce((sum, e) => sum + e.data.length + e.metadata.length + 2 * e.type.length, 0);
    if (size > MAX_APPEND_BYTES) {
      const trailers = { exception: 'maximum-append-size-exceeded', 'maximum-append-size': `${MAX_APPEND_BYTES}` };
      return answer(failure('INVALID_ARGUMENT', 'Maximum Append Size Exceeded', trailers));
    }
    if (!events.every(({ id }) => UUID.test(id))) return answer(failure('INVALID_ARGUMENT', 'An id is no UUID'));
    if (!options.hasRevision() && !options.hasNoStream()) return answer(failure('UNIMPLEMENTED', 'Expect a revision'));
    if (faults.strikes('fullDisk')) return answer(failure('UNKNOWN', 'No space left on device'));
    const name = messages.nameOf(options);
    const expected = options.hasRevision() ? Number(options.getRevision()) : -1;
    const last = log.append(name, expected, events);
    if (!last) return answer(null, messages.conflict(expected, log.stream(name).length - 1));
    if (faults.strikes('loseReply')) return answer(failure('UNAVAILABLE', 'Connection dropped'));
    if (!faults.strikes('swallowReply')) answer(null, messages.appended(last));
  }

  function readStream(call, options, fail) {
    const name = messages.nameOf(options.getStream());
    if (!log.streams.has(name)) call.write(messages.notFound(name));
    const from = Number(options.getStream().getRevision());
    send(call, log.stream(name).slice(from, from + Number(options.getCount())), fail);
  }

  function readAll(call, options, fail) {
    const all = options.getAll();
    const at = all.hasPosition() ? log.indexAt(Number(all.getPosition().getCommitPosition())) : undefined;
    if (at === -1) return fail(failure('INVALID_ARGUMENT', 'Invalid position'));
    const index = at ?? (all.hasEnd() ? log.all.length : 0);
    if (options.hasSubscription()) return subscribe(call, options, at === undefined ? index : at + 1, fail);
    const count = Number(options.getCount());
    const backwards = options.getReadDirection() === BACKWARDS;
    send(
      call,
      backwards ? log.all.slice(Math.max(0, index - count), index).reverse() : log.all.slice(index, index + count),
      fail,
    );
  }

  function send(call, events, fail) {
    for (const event of events) {
      if (isInsideEntry(event) && faults.strikes('dropRead')) return fail(failure('UNAVAILABLE', 'Connection dropped'));
      call.write(messages.recorded(event));
    }
    call.end();
  }

  function subscribe(call, options, next, fail) {
    const prefixes = options.getFilter()?.getStreamIdentifier().getPrefixList() ?? [''];
    const stop = () => log.off('grown', deliver);
    function deliver() {
      if (faults.strikes('silence')) return stop();
      while (next < log.all.length) {
        const event = log.all[next++];
        if (isInsideEntry(event) && faults.strikes('dropSubscription')) {
          stop();
          return next % 2 ? call.end() : fail(failure('CANCELLED', 'Call cancelled'));
        }
        const wanted = prefixes.some((prefix) => event.stream.startsWith(prefix));
        call.write(wanted ? messages.recorded(event) : messages.checkpoint(event));
      }
      call.write(messages.caughtUp());
    }
    call.on('cancelled', stop).write(messages.confirmation());
    log.on('grown', deliver);
    deliver();
  }

  return {
    append(call, answer) {
      const requests = [];
      calls.append++;
      call.on('data', (request) => requests.push(request));
      // Like the real server, it commits only when the request has ended normally, which a cancellation follows at once.
      call.on('end', () =>
        setImmediate(() => {
          if (call.cancelled || requests.length === 0 || intercepted(answer)) return;
          const events = requests.slice(1).map((request) => messages.proposed(request.getProposedMessage()));
          commit(requests[0].getOptions(), events, answer);
        }),
      );
    },
    read(call) {
      const options = call.request.getOptions();
      const fail = (error) => call.emit('error', error);
      calls.read++;
      calls.open++;
      call.once('close', () => calls.open--);
      if (!intercepted(fail)) (options.hasStream() ? readStream : readAll)(call, options, fail);
    },
    /** Offered as real servers offer it, and never answered: an adapter that took it up would hang. */
    batchAppend() {
      calls.batchAppend++;
    },
  };
}
