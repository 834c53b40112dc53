import { authorizeCommand } from './authorize-command.js';
import type { IdentifiedCaller, Link } from './link.js';
import { playerViewer } from './player-view/player-viewer.js';

/** The holder of a link as a caller, with the limits on what they see and send. */
export const callerOf = (link: Link): IdentifiedCaller => ({
  author: { role: 'player', name: link.name, link: link.id },
  link,
  policy: {
    viewer: (timeline) => playerViewer(link, timeline),
    authorize: (log, command, sending) => authorizeCommand(link, log, command, sending),
  },
});
