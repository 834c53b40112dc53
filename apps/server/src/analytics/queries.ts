import { Query, QueryHandler } from '@nestjs/cqrs';
import type { DiceFairness, ReportName, ReportRow, Scope } from '#projections';
import { Handler } from '../feature.js';

export class GetFigures extends Query<{ rows: ReportRow[] }> {
  constructor(
    readonly figure: ReportName,
    readonly scope: Scope,
  ) {
    super();
  }
}

@QueryHandler(GetFigures)
class GetFiguresHandler extends Handler {
  execute({ figure, scope }: GetFigures): Promise<{ rows: ReportRow[] }> {
    return this.keeper.projections.report(figure, scope);
  }
}

export class GetFairness extends Query<{ dice: DiceFairness[] }> {
  constructor(readonly scope: Scope) {
    super();
  }
}

@QueryHandler(GetFairness)
class GetFairnessHandler extends Handler {
  execute({ scope }: GetFairness): Promise<{ dice: DiceFairness[] }> {
    return this.keeper.projections.dice(scope);
  }
}

export const handlers = [GetFiguresHandler, GetFairnessHandler];
