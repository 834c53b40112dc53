import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Answer, Caller, CommandOptions } from '#combats';
import type { readOneOrMore } from '#input';
import { HeavyWork, type SerializedAnswer } from '#services';

export class RecordActionsCommand extends Command<Answer | SerializedAnswer> {
  constructor(
    readonly id: string,
    readonly commands: ReturnType<typeof readOneOrMore>,
    readonly caller: Caller,
    readonly options: CommandOptions,
  ) {
    super();
  }
}

/**
 * Handles every command of a fight: declarations, initiative, attacks, spells and corrections. `CombatWriter` puts each
 * to the decider (`decide` in libs/engine), which validates it against the rules and emits the domain events, and then
 * appends those events to the log. `GetRoundStateHandler` reads the state that they lead to. `HeavyWork` only
 * chooses the thread on which the writer runs.
 */
@CommandHandler(RecordActionsCommand)
export class RecordActionsHandler implements ICommandHandler<RecordActionsCommand> {
  constructor(private readonly work: HeavyWork) {}

  execute({ id, commands, caller, options }: RecordActionsCommand): Promise<Answer | SerializedAnswer> {
    return this.work.record(id, commands, caller, options);
  }
}
