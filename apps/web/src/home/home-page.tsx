import type { JSX } from 'preact';
import type { CampaignList, CombatListPage } from '../api/types.js';
import { usePagedList } from '../api/use-paged-list.js';
import { useResource } from '../api/use-resource.js';
import { SettingsDialog } from '../campaign/settings-dialog.js';
import { CombatList } from '../combat-list/combat-list.js';
import { useDraft } from '../drafts/use-draft.js';
import { navigate, routes } from '../routing/routes.js';
import { Button, ErrorAlert, ImportButton, ListItem, Page, Panel } from '../ui/index.js';
import { pluralize } from '../utils/format.js';
import { ExampleFights } from './example-fights.js';

function CampaignsPanel(): JSX.Element {
  const { value, error, loadMore } = usePagedList<CampaignList>('/campaigns');
  const [creating, setCreating] = useDraft('new campaign', false);
  const campaigns = value?.flatMap((page) => page.campaigns);
  return (
    <Panel title="Campaigns" aside={<Button onClick={() => setCreating(true)}>New campaign</Button>}>
      <ErrorAlert error={error} />
      {value
        ?.flatMap((page) => page.damaged ?? [])
        .map(({ id, detail }) => (
          <p key={id} class="muted">
            {detail}
          </p>
        ))}
      {campaigns?.length === 0 && (
        <p class="muted">
          A campaign keeps a roster and a bestiary, and carries wounds and spent spells from one fight to the next.
        </p>
      )}
      <ul>
        {campaigns?.map(({ id, name, characters, combats }) => (
          <ListItem
            key={id}
            name={name}
            href={routes.campaign(id)}
            details={`${pluralize(characters, 'character')} · ${pluralize(combats, 'fight')}`}
            action={
              <a class="button" href={routes.setup(id)} aria-label={`Next fight in ${name}`}>
                Next fight
              </a>
            }
          />
        ))}
      </ul>
      {loadMore && <Button onClick={loadMore}>Older campaigns</Button>}
      <ImportButton label="Import a campaign…" url="/campaigns/import" routeFor={routes.campaign} />
      {creating && (
        <SettingsDialog
          onClose={() => setCreating(false)}
          onSaved={({ id }) => {
            setCreating(false);
            navigate(routes.campaign(id));
          }}
        />
      )}
    </Panel>
  );
}

export function HomePage(): JSX.Element {
  const { value, stale } = useResource<CombatListPage>('/combats?limit=1');
  const empty = value?.combats.length === 0;
  return (
    <Page
      title={empty ? 'Welcome to the table' : 'At the table'}
      about={empty && 'Run a fight, and every roll and ruling is kept to be replayed, explained and put right.'}
      actions={
        <a class="button primary" href={routes.setup()}>
          Set up a fight
        </a>
      }
    >
      {!stale && (
        <div class="stack">
          {empty && <ExampleFights />}
          <div class="columns">
            <CombatList />
            <CampaignsPanel />
          </div>
          {!empty && <ExampleFights />}
        </div>
      )}
    </Page>
  );
}
