import type { OnApplicationBootstrap } from '@nestjs/common';
import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { ArchiveStatus, Caller } from '#combats';
import type { CombatPage, ListInput, RoundPage, SearchInput } from '#projections';
import { Handler } from '../feature.js';

export class ListCombats extends Query<CombatPage> {
  constructor(
    readonly asked: ListInput,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(ListCombats)
class ListCombatsHandler extends Handler {
  execute({ asked, caller }: ListCombats): Promise<CombatPage> {
    return this.keeper.combatList.page(asked, caller);
  }
}

export class SearchRounds extends Query<RoundPage> {
  constructor(readonly asked: SearchInput) {
    super();
  }
}

@QueryHandler(SearchRounds)
class SearchRoundsHandler extends Handler {
  execute({ asked }: SearchRounds): Promise<RoundPage> {
    return this.keeper.projections.search(asked);
  }
}

export class FileCombat extends Command<ArchiveStatus> {
  constructor(
    readonly id: string,
    readonly archived: boolean,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(FileCombat)
class FileCombatHandler extends Handler {
  execute({ id, archived, caller }: FileCombat): Promise<ArchiveStatus> {
    return this.keeper.combatArchive.setArchived(id, archived, caller);
  }
}

class KeepingUp extends Handler implements OnApplicationBootstrap {
  onApplicationBootstrap(): void {
    this.keeper.projections.follow((error) => console.error('The read models failed to follow the log:', error));
  }
}

export const handlers = [ListCombatsHandler, SearchRoundsHandler, FileCombatHandler, KeepingUp];
