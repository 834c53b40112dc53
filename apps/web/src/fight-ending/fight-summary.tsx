import { groupBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { path } from '../api/http-client.js';
import type { CombatState, FightEnding } from '../api/types.js';
import { useResource } from '../api/use-resource.js';
import { Discrepancies } from '../campaign/discrepancies.js';
import { StartEncounter } from '../campaign/start-encounter.js';
import { useLiveCampaign } from '../campaign/use-live-campaign.js';
import { routes } from '../routing/routes.js';
import { ErrorAlert, Panel } from '../ui/index.js';
import { displayName, formatList, pluralize } from '../utils/format.js';
import { SpoilsForm } from './spoils-form.js';

const FATES = { fell: 'Fell', fled: 'Fled', yielded: 'Yielded', withdrew: 'Withdrew', helpless: 'Left helpless' };

/** Writes "Goblin 1", "Goblin 2" and "Goblin 3" as "3 × Goblin". */
function listNames(names: readonly string[]): string {
  const kinds = Object.values(groupBy(names, (name) => ` ${name.replace(/ \d+$/, '')}`));
  return formatList(
    kinds.map(([first = '', ...rest]) =>
      rest.length > 0 ? `${rest.length + 1} × ${first.replace(/ \d+$/, '')}` : first,
    ),
  );
}

function resultOf({ winner, suggestedWinner, rounds }: FightEnding): string {
  const after = `after ${pluralize(rounds, 'round')}`;
  if (winner !== null) return `${displayName(winner)}, ${after}`;
  return `Nobody, ${after}${suggestedWinner === null ? '' : `, though only ${displayName(suggestedWinner)} can still fight`}`;
}

function Facts({ ending }: { ending: FightEnding }): JSX.Element {
  const fates = Object.entries(FATES).flatMap(([fate, label]) => {
    const names = ending.combatants.filter((one) => one.fate === fate).map(({ name }) => name);
    return names.length > 0 ? [[label, listNames(names)]] : [];
  });
  return (
    <dl class="facts">
      {[['Winner', resultOf(ending)], ...fates, ['Experience', `${ending.xp} for the foes overcome`]].map(
        ([label, fact]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{fact}</dd>
          </div>
        ),
      )}
    </dl>
  );
}

/** For the referee, once a fight has ended: how it went, its spoils to deal out, and the way to the next one. */
export function FightSummary({ state }: { state: CombatState }): JSX.Element {
  const { value: campaign, version, reload } = useLiveCampaign((!state.forkOf && state.campaign) || undefined);
  const { value: ending, error } = useResource<FightEnding>(path`/combats/${state.id}/summary`, state.seq + version);
  if (!ending) return <ErrorAlert error={error} />;
  const counts = campaign && ending.campaign !== null;
  return (
    <Panel title="Summary">
      <Facts ending={ending} />
      {counts && (
        <Discrepancies
          campaign={{ ...campaign, discrepancies: campaign.discrepancies.filter(({ combat }) => combat === state.id) }}
          onChanged={reload}
        />
      )}
      {counts && ending.characters.length > 0 && <SpoilsForm ending={ending} campaign={campaign} onChanged={reload} />}
      <div class="row tight">
        <a class="button" href={routes.setup(campaign?.id)}>
          Next fight
        </a>
        {campaign?.encounters
          .filter(({ name }) => name !== state.name)
          .map((encounter) => (
            <StartEncounter key={encounter.name} encounter={encounter} />
          ))}
        {campaign && (
          <a class="button quiet" href={routes.campaign(campaign.id)}>
            Rest and heal
          </a>
        )}
      </div>
    </Panel>
  );
}
