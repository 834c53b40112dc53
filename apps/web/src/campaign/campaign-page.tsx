import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignView } from '#campaigns';
import { path } from '../api/client.js';
import { useResource, useVersion } from '../api/resource.js';
import { Figures } from '../figures/figures.js';
import { Fights } from '../home/fights.js';
import { Search } from '../home/search.js';
import { Links } from '../links/links.js';
import { links } from '../shell/routes.js';
import { Button } from '../ui/button.js';
import { Alert, Page } from '../ui/page.js';
import { capital } from '../ui/words.js';
import { Bestiary } from './bestiary.js';
import { Character } from './character.js';
import { Chronicle } from './chronicle.js';
import { Discrepancies, Party } from './party.js';
import { SettingsDialog } from './settings.js';

const VIEWS = ['roster', 'bestiary', 'chronicle', 'search', 'figures', 'players'];

export function CampaignPage({
  id,
  route: [view = 'roster', character],
}: {
  id: string;
  route: readonly string[];
}): JSX.Element {
  const [version, onChanged] = useVersion();
  const [setting, setSetting] = useState(false);
  const { value: campaign, trouble } = useResource<CampaignView>(path`/campaigns/${id}`, version);
  if (!campaign) return <Alert trouble={trouble} />;
  const keeping = { campaign, onChanged };
  const tabs = VIEWS.map((tab) => ({ name: capital(tab), href: links.campaign(id, tab), current: tab === view }));
  const actions = (
    <div class="row tight">
      <Button quiet onClick={() => setSetting(true)}>
        Settings
      </Button>
      <a class="button primary" href={links.setup(id)}>
        Next fight
      </a>
    </div>
  );
  return (
    <Page title={campaign.name} about={`A campaign under the ${campaign.ruleset} rules`} tabs={tabs} actions={actions}>
      <div class="stack">
        <Discrepancies {...keeping} />
        {view === 'roster' && (
          <div class="columns">
            <Party {...keeping} />
            <Fights campaign={id} />
          </div>
        )}
        {view === 'characters' && character !== undefined && <Character key={character} id={character} {...keeping} />}
        {view === 'bestiary' && <Bestiary {...keeping} />}
        {view === 'chronicle' && <Chronicle {...keeping} />}
        {view === 'search' && <Search campaign={id} />}
        {view === 'figures' && <Figures scope={{ campaign: id }} />}
        {view === 'players' && (
          <Links scope={{ campaign: id }} characters={campaign.characters.filter(({ retired }) => !retired)} />
        )}
      </div>
      {setting && (
        <SettingsDialog
          campaign={campaign}
          onClose={() => setSetting(false)}
          onSaved={() => (setSetting(false), onChanged())}
        />
      )}
    </Page>
  );
}
