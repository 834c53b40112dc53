import { Query, QueryHandler } from '@nestjs/cqrs';
import type { Fairness, FigureName, Row, Scope } from '#projections';
import { Handler } from '../feature.js';

export class GetFigures extends Query<{ rows: Row[] }> {
  constructor(
    readonly figure: FigureName,
    readonly scope: Scope,
  ) {
    super();
  }
}

@QueryHandler(GetFigures)
class GetFiguresHandler extends Handler {
  execute({ figure, scope }: GetFigures): Promise<{ rows: Row[] }> {
    return this.keeper.projections.figures(figure, scope);
  }
}

export class GetFairness extends Query<{ dice: Fairness[] }> {
  constructor(readonly scope: Scope) {
    super();
  }
}

@QueryHandler(GetFairness)
class GetFairnessHandler extends Handler {
  execute({ scope }: GetFairness): Promise<{ dice: Fairness[] }> {
    return this.keeper.projections.dice(scope);
  }
}

export const handlers = [GetFiguresHandler, GetFairnessHandler];
