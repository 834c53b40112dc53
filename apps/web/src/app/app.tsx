import type { JSX } from 'preact';
import { AnalyticsPanels } from '../analytics/analytics-panels.js';
import { CampaignPage } from '../campaign/campaign-page.js';
import { PlayerCampaignPage } from '../campaign/player-campaign-page.js';
import { SetupPage } from '../combat-setup/setup-page.js';
import { CombatPage } from '../combat/combat-page.js';
import { DraftScope } from '../drafts/use-draft.js';
import { HomePage } from '../home/home-page.js';
import { routes, useRoute } from '../routing/routes.js';
import { RoundSearch } from '../search/round-search.js';
import { SessionContext, useSession } from '../session/session-context.js';
import { useAuth } from '../session/use-auth.js';
import { Page } from '../ui/index.js';
import { SignInPage } from './sign-in-page.js';
import { SiteHeader } from './site-header.js';

function CurrentPage(): JSX.Element {
  const [page, id, ...rest] = useRoute();
  const { me, isReferee } = useSession();
  // A link to a single fight opens that fight in place of the home page.
  if (page === undefined && me.combat) return <CombatPage key={me.combat} id={me.combat} route={rest} />;
  if (page === 'combats' && id) return <CombatPage key={id} id={id} route={rest} />;
  if (me.campaign) return <PlayerCampaignPage id={me.campaign} />;
  if (isReferee && page === 'campaigns' && id) return <CampaignPage key={id} id={id} route={rest} />;
  if (isReferee && page === undefined) return <HomePage />;
  if (isReferee && page === 'new') return <SetupPage key={id} campaign={id} />;
  if (isReferee && page === 'search')
    return (
      <Page title="Search">
        <RoundSearch />
      </Page>
    );
  if (isReferee && page === 'figures')
    return (
      <Page title="Figures" about="From every fight in this store.">
        <AnalyticsPanels scope={{}} />
      </Page>
    );
  return (
    <Page title="No such page">
      <a href={routes.home}>Back to the start</a>
    </Page>
  );
}

export function App(): JSX.Element {
  const auth = useAuth();
  const [page = 'home', id] = useRoute();
  return (
    <>
      <SiteHeader auth={auth} />
      <main>
        {auth.session ? (
          <SessionContext.Provider value={auth.session}>
            {/* A set-up keeps its drafts when its campaign is changed. */}
            <DraftScope name={page === 'new' ? page : `${page} ${id ?? ''}`}>
              <CurrentPage />
            </DraftScope>
          </SessionContext.Provider>
        ) : (
          !auth.loading && <SignInPage auth={auth} />
        )}
      </main>
    </>
  );
}
