import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { connectionEvents } from '../api/http-client.js';
import { routes } from '../routing/routes.js';
import type { Auth } from '../session/use-auth.js';
import { Button } from '../ui/index.js';
import { useEventListener } from '../utils/use-event-listener.js';

const THEME_KEY = 'roundkeeper.theme';

function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(localStorage.getItem(THEME_KEY));
  const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  useEffect(() => {
    if (!chosen) return;
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem(THEME_KEY, chosen);
  }, [chosen]);
  return (
    <Button quiet onClick={() => setChosen(dark ? 'light' : 'dark')}>
      {dark ? 'Light' : 'Dark'}
    </Button>
  );
}

function OfflineBanner(): JSX.Element {
  const [retrying, setRetrying] = useState(0);
  useEventListener(connectionEvents, 'retrying', () => setRetrying((count) => count + 1));
  useEventListener(connectionEvents, 'recovered', () => setRetrying((count) => count - 1));
  return (
    <div role="status">
      {retrying > 0 && <p class="offline-banner">No connection. Trying again; nothing will be entered twice.</p>}
    </div>
  );
}

export function SiteHeader({ auth: { session, signOut } }: { auth: Auth }): JSX.Element {
  return (
    <header>
      <div class="site-header">
        <a class="brand" href={routes.home}>
          <img src="./icon.svg" alt="" width="26" height="26" />
          Roundkeeper
        </a>
        {session?.isReferee && (
          <nav aria-label="Main">
            <a href={routes.home}>Fights</a>
            <a href={routes.setup()}>New fight</a>
            <a href={routes.search}>Search</a>
            <a href={routes.figures}>Figures</a>
          </nav>
        )}
        <div class="user-menu">
          {session && !session.isReferee && <span>{session.me.name ?? session.me.role}</span>}
          <ThemeSwitch />
          {session && (
            <Button quiet onClick={signOut}>
              Sign out
            </Button>
          )}
        </div>
      </div>
      <OfflineBanner />
    </header>
  );
}
