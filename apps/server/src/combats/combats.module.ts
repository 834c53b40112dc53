import { Module } from '@nestjs/common';
import { CombatCommandsController } from './combat-commands.controller.js';
import { CombatListController } from './combat-list.controller.js';
import { CombatQueriesController } from './combat-queries.controller.js';
import { ForkCombatHandler } from './commands/fork-combat.handler.js';
import { RecordActionsHandler } from './commands/record-actions.handler.js';
import { SetArchivedHandler } from './commands/set-archived.handler.js';
import { StartCombatHandler } from './commands/start-combat.handler.js';
import { ExplainEntryHandler } from './queries/explain-entry.handler.js';
import { GetReplayHandler } from './queries/get-replay.handler.js';
import { GetRoundStateHandler } from './queries/get-round-state.handler.js';
import { GetRulesHandler } from './queries/get-rules.handler.js';
import { ListDisputesHandler } from './queries/list-disputes.handler.js';
import { ListEventsHandler } from './queries/list-events.handler.js';

@Module({
  controllers: [CombatCommandsController, CombatQueriesController, CombatListController],
  providers: [
    StartCombatHandler,
    RecordActionsHandler,
    ForkCombatHandler,
    SetArchivedHandler,
    GetRoundStateHandler,
    GetRulesHandler,
    ListEventsHandler,
    ListDisputesHandler,
    GetReplayHandler,
    ExplainEntryHandler,
  ],
})
export class CombatsModule {}
