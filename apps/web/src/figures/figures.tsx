import type { ComponentChildren, JSX } from 'preact';
import type { Fairness, Row, Scope } from '#projections';
import { download, query } from '../api/client.js';
import { useResource, useTask } from '../api/resource.js';
import { Button } from '../ui/button.js';
import { Alert, Sheet } from '../ui/page.js';
import { BarTable, type Chart } from './bar-table.js';
import { DieChart } from './dice-charts.js';

const CHARTS: readonly Chart[] = [
  {
    name: 'attacks',
    title: 'Hits, against the expected',
    bar: 'hitRate',
    mark: 'expectedRate',
    columns: ['expectedRate', 'attacks'],
  },
  { name: 'combatants', title: 'Deeds', bar: 'damageDealt', columns: ['damageTaken', 'foesFelled'] },
  { name: 'weapons', title: 'Damage by weapon', bar: 'damage', columns: ['hits', 'meanDamage'] },
  { name: 'spells', title: 'Spells', bar: 'cast', columns: ['interrupted', 'lost'] },
  { name: 'fights', title: 'Length of fights', bar: 'meanRounds', columns: ['fights', 'finished'] },
  { name: 'initiative', title: 'Does the initiative win the fight?', bar: 'winRate', columns: ['fights', 'ties'] },
  { name: 'shots', title: 'Shots', bar: 'fired', columns: ['hits', 'lost'] },
  { name: 'segments', title: 'What segments went on', bar: 'segments', columns: ['times'] },
];

interface Props {
  scope: Scope;
  version?: number;
}

const addressOf = (name: string, scope: Scope): string => `/analytics/${name}${query({ ...scope })}`;

function Panel(props: { title: string; name: string; scope: Scope; children: ComponentChildren }): JSX.Element {
  const { title, name, scope, children } = props;
  const { run, trouble } = useTask();
  const save = (): void => run(() => download(addressOf(name, scope), `${name}.csv`, 'text/csv'));
  return (
    <Sheet
      title={title}
      aside={
        <Button quiet label={`CSV: ${title}`} onClick={save}>
          CSV
        </Button>
      }
    >
      <Alert trouble={trouble} />
      {children}
    </Sheet>
  );
}

function Figure({ chart, scope, version }: Props & { chart: Chart }): JSX.Element {
  const { value, trouble } = useResource<{ rows: Row[] }>(addressOf(chart.name, scope), version);
  if (!value?.rows.length) return <Alert trouble={trouble} />;
  return (
    <Panel {...chart} scope={scope}>
      <BarTable chart={chart} rows={value.rows} />
    </Panel>
  );
}

export function Figures({ scope, version }: Props): JSX.Element {
  const { value, trouble } = useResource<{ dice: Fairness[] }>(addressOf('dice', scope), version);
  return (
    <div class="stack">
      <Panel title="Are the dice fair?" name="dice" scope={scope}>
        <Alert trouble={trouble} />
        {value?.dice.length === 0 && <p class="muted">No die has been rolled yet.</p>}
        <div class="cards dice">
          {value?.dice.map((die) => (
            <DieChart key={`${die.source} ${die.sides}`} die={die} />
          ))}
        </div>
      </Panel>
      <div class="columns">
        {CHARTS.map((chart) => (
          <Figure key={chart.name} chart={chart} scope={scope} version={version} />
        ))}
      </div>
    </div>
  );
}
