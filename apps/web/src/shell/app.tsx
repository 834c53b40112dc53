import type { JSX } from 'preact';
import { CampaignPage } from '../campaign/campaign-page.js';
import { CombatPage } from '../combat/combat-page.js';
import { Figures } from '../figures/figures.js';
import { Home } from '../home/home.js';
import { Lobby } from '../home/lobby.js';
import { Search } from '../home/search.js';
import { Setup } from '../setup/setup.js';
import { Page } from '../ui/page.js';
import { Masthead } from './masthead.js';
import { links, useRoute } from './routes.js';
import { SessionContext, useDoor, useSession } from './session.js';
import { SignIn } from './sign-in.js';

function Routed(): JSX.Element {
  const [page, id, ...rest] = useRoute();
  const { me, isReferee } = useSession();
  const combat = page === 'combats' ? id : page === undefined ? me.combat : undefined;
  if (combat) return <CombatPage key={combat} id={combat} route={rest} />;
  if (me.campaign) return <Lobby id={me.campaign} />;
  if (isReferee && page === 'campaigns' && id) return <CampaignPage key={id} id={id} route={rest} />;
  if (isReferee && page === undefined) return <Home />;
  if (isReferee && page === 'new') return <Setup key={id} campaign={id} />;
  if (isReferee && page === 'search')
    return (
      <Page title="Search">
        <Search />
      </Page>
    );
  if (isReferee && page === 'figures')
    return (
      <Page title="Figures" about="From every fight in this store.">
        <Figures scope={{}} />
      </Page>
    );
  return (
    <Page title="No such page">
      <a href={links.home}>Back to the start</a>
    </Page>
  );
}

export function App(): JSX.Element {
  const door = useDoor();
  return (
    <>
      <Masthead door={door} />
      <main>
        {door.session ? (
          <SessionContext.Provider value={door.session}>
            <Routed />
          </SessionContext.Provider>
        ) : (
          !door.opening && <SignIn door={door} />
        )}
      </main>
    </>
  );
}
