import { Command, CommandHandler } from '@nestjs/cqrs';
import type { Answer, Caller, CommandTerms, readOneOrMore, Script, Terms } from '#application';
import { Handler } from '../feature.js';

export class StartCombat extends Command<Answer> {
  constructor(
    readonly script: Script,
    readonly caller: Caller,
    readonly terms: Terms,
  ) {
    super();
  }
}

@CommandHandler(StartCombat)
class StartCombatHandler extends Handler {
  execute({ script: { fight, commands }, caller, terms }: StartCombat): Promise<Answer> {
    return this.keeper.combats.create(fight, caller, { ...terms, commands });
  }
}

export class RecordCommands extends Command<Answer> {
  constructor(
    readonly id: string,
    readonly given: ReturnType<typeof readOneOrMore>,
    readonly caller: Caller,
    readonly terms: CommandTerms,
  ) {
    super();
  }
}

@CommandHandler(RecordCommands)
class RecordCommandsHandler extends Handler {
  execute({ id, given, caller, terms }: RecordCommands): Promise<Answer> {
    return this.keeper.combats.record(id, given, caller, terms);
  }
}

export class ForkCombat extends Command<Answer> {
  constructor(
    readonly id: string,
    readonly seq: number | undefined,
    readonly caller: Caller,
    readonly terms: Terms,
  ) {
    super();
  }
}

@CommandHandler(ForkCombat)
class ForkCombatHandler extends Handler {
  execute({ id, seq, caller, terms }: ForkCombat): Promise<Answer> {
    return this.keeper.combats.fork(id, seq, caller, terms);
  }
}

export const handlers = [StartCombatHandler, RecordCommandsHandler, ForkCombatHandler];
