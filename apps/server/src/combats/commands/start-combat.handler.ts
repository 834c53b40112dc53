import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Answer, type Caller, CombatWriter, type WriteOptions } from '#combats';
import type { Script } from '#input';

export class StartCombatCommand extends Command<Answer> {
  constructor(
    readonly script: Script,
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

/** Stores `CombatStarted`, and puts any commands of the script to the decider as `RecordActionsHandler` does. */
@CommandHandler(StartCombatCommand)
export class StartCombatHandler implements ICommandHandler<StartCombatCommand> {
  constructor(private readonly writer: CombatWriter) {}

  execute({ script, caller, options }: StartCombatCommand): Promise<Answer> {
    return this.writer.create(script.fight, caller, { ...options, commands: script.commands });
  }
}
