import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Answer, type Caller, CombatWriter, type ForkPoint, type WriteOptions } from '#combats';

export class ForkCombatCommand extends Command<Answer> {
  constructor(
    readonly id: string,
    readonly from: ForkPoint,
    readonly caller: Caller,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(ForkCombatCommand)
export class ForkCombatHandler implements ICommandHandler<ForkCombatCommand> {
  constructor(private readonly writer: CombatWriter) {}

  execute({ id, from, caller, options }: ForkCombatCommand): Promise<Answer> {
    return this.writer.fork(id, from, caller, options);
  }
}
