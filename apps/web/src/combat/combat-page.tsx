import type { JSX } from 'preact';
import { Figures } from '../figures/figures.js';
import { Links } from '../links/links.js';
import { Dispute } from '../replay/dispute.js';
import { links } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Table } from '../table/table.js';
import { Alert, Page } from '../ui/page.js';
import { Rules } from './rules.js';
import { useCombat } from './use-combat.js';

export function CombatPage({ id, route }: { id: string; route: readonly string[] }): JSX.Element {
  const { state, trouble, live, accept } = useCombat(id);
  const { me, isReferee } = useSession();
  if (!state) return <Alert trouble={trouble} />;

  const [part = 'table', number] = route;
  const view = part === 'round' || part === 'entry' ? 'replay' : part;
  const views = ['Table', 'Replay', 'Rules', ...(isReferee ? ['Figures', 'Players'] : [])];
  const tabs = views.map((name) => {
    const tab = name.toLowerCase();
    return { name, href: tab === 'table' ? links.table(id) : links.combat(id, tab), current: tab === view };
  });
  const about = (
    <>
      <span class={live ? 'lamp lit' : 'lamp'}>{live ? 'live' : 'reconnecting'}</span> · {state.ruleset} rules ·{' '}
      {state.dice} dice
      {state.campaign && (isReferee || me.campaign) && (
        <>
          {' '}
          · <a href={links.campaign(state.campaign)}>campaign</a>
        </>
      )}
    </>
  );
  const place = part === 'round' || part === 'entry' ? { [part]: Number(number) } : {};

  return (
    <Page title={state.name} about={about} tabs={tabs}>
      <Alert trouble={trouble} />
      {view === 'table' && <Table state={state} accept={accept} />}
      {view === 'replay' && <Dispute state={state} accept={accept} {...place} />}
      {view === 'rules' && <Rules state={state} />}
      {view === 'figures' && <Figures scope={{ combat: id }} version={state.seq} />}
      {view === 'players' && <Links scope={{ combat: id }} characters={state.combatants.filter((one) => !one.group)} />}
    </Page>
  );
}
