import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignList } from '#campaigns';
import type { CombatPage } from '#projections';
import { usePages } from '../api/pages.js';
import { useResource } from '../api/resource.js';
import { SettingsDialog } from '../campaign/settings.js';
import { go, links } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { Alert, Page, Sheet } from '../ui/page.js';
import { counted } from '../ui/words.js';
import { Examples } from './examples.js';
import { Fights } from './fights.js';
import { Import } from './import.js';

function Campaigns(): JSX.Element {
  const { value, trouble, more } = usePages<CampaignList>('/campaigns');
  const [founding, setFounding] = useState(false);
  const campaigns = value?.flatMap((page) => page.campaigns);
  return (
    <Sheet title="Campaigns" aside={<Button onClick={() => setFounding(true)}>New campaign</Button>}>
      <Alert trouble={trouble} />
      {campaigns?.length === 0 && (
        <p class="muted">
          A campaign keeps a roster and a bestiary, and carries wounds and spent spells from one fight to the next.
        </p>
      )}
      <ul>
        {campaigns?.map(({ id, name, characters, combats }) => (
          <li key={id} class="item">
            <span class="who">
              <a class="name" href={links.campaign(id)}>
                {name}
              </a>
              <span class="marks muted">
                {counted(characters, 'character')} · {counted(combats, 'fight')}
              </span>
            </span>
            <a class="button" href={links.setup(id)} aria-label={`Next fight in ${name}`}>
              Next fight
            </a>
          </li>
        ))}
      </ul>
      {more && <Button onClick={more}>Older campaigns</Button>}
      <Import label="Import a campaign…" to="/campaigns/import" pageOf={links.campaign} />
      {founding && <SettingsDialog onClose={() => setFounding(false)} onSaved={({ id }) => go(links.campaign(id))} />}
    </Sheet>
  );
}

export function Home(): JSX.Element {
  const { value, stale } = useResource<CombatPage>('/combats?limit=1');
  const empty = value?.combats.length === 0;
  return (
    <Page
      title={empty ? 'Welcome to the table' : 'At the table'}
      about={empty && 'Run a fight, and every roll and ruling is kept to be replayed, explained and put right.'}
      actions={
        <a class="button primary" href={links.setup()}>
          Set up a fight
        </a>
      }
    >
      {!stale && (
        <div class="stack">
          {empty && <Examples />}
          <div class="columns">
            <Fights />
            <Campaigns />
          </div>
          {!empty && <Examples />}
        </div>
      )}
    </Page>
  );
}
