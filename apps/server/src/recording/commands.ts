import { Command, CommandHandler } from '@nestjs/cqrs';
import type { Answer, Caller, CommandOptions, WriteOptions } from '#combats';
import type { readOneOrMore, Script } from '#input';
import { Handler } from '../feature.js';

export class StartCombat extends Command<Answer> {
  constructor(
    readonly script: Script,
    readonly caller: Caller,
    readonly terms: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(StartCombat)
class StartCombatHandler extends Handler {
  execute({ script: { fight, commands }, caller, terms }: StartCombat): Promise<Answer> {
    return this.keeper.combatWriter.create(fight, caller, { ...terms, commands });
  }
}

export class RecordCommands extends Command<Answer> {
  constructor(
    readonly id: string,
    readonly given: ReturnType<typeof readOneOrMore>,
    readonly caller: Caller,
    readonly terms: CommandOptions,
  ) {
    super();
  }
}

@CommandHandler(RecordCommands)
class RecordCommandsHandler extends Handler {
  execute({ id, given, caller, terms }: RecordCommands): Promise<Answer> {
    return this.keeper.combatWriter.record(id, given, caller, terms);
  }
}

export class ForkCombat extends Command<Answer> {
  constructor(
    readonly id: string,
    readonly seq: number | undefined,
    readonly caller: Caller,
    readonly terms: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(ForkCombat)
class ForkCombatHandler extends Handler {
  execute({ id, seq, caller, terms }: ForkCombat): Promise<Answer> {
    return this.keeper.combatWriter.fork(id, seq, caller, terms);
  }
}

export const handlers = [StartCombatHandler, RecordCommandsHandler, ForkCombatHandler];
