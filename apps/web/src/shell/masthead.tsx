import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { line } from '../api/client.js';
import { Button } from '../ui/button.js';
import { links } from './routes.js';
import type { Door } from './session.js';

const THEME = 'roundkeeper.theme';

function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(localStorage.getItem(THEME));
  const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  useEffect(() => {
    if (!chosen) return;
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem(THEME, chosen);
  }, [chosen]);
  return (
    <Button quiet onClick={() => setChosen(dark ? 'light' : 'dark')}>
      {dark ? 'Light' : 'Dark'}
    </Button>
  );
}

function Stalled(): JSX.Element {
  const [waiting, setWaiting] = useState(0);
  useEffect(() => {
    line.addEventListener('stalled', () => setWaiting((count) => count + 1));
    line.addEventListener('flowing', () => setWaiting((count) => count - 1));
  }, []);
  return (
    <div role="status">
      {waiting > 0 && <p class="stalled">No connection. Trying again; nothing will be entered twice.</p>}
    </div>
  );
}

export function Masthead({ door: { session, leave } }: { door: Door }): JSX.Element {
  return (
    <header>
      <div class="masthead">
        <a class="brand" href={links.home}>
          <img src="./icon.svg" alt="" width="26" height="26" />
          Roundkeeper
        </a>
        {session?.isReferee && (
          <nav aria-label="Main">
            <a href={links.home}>Fights</a>
            <a href={links.setup()}>New fight</a>
            <a href={links.search}>Search</a>
            <a href={links.figures}>Figures</a>
          </nav>
        )}
        <div class="whoami">
          {session && !session.isReferee && <span>{session.me.name ?? session.me.role}</span>}
          <ThemeSwitch />
          {session && (
            <Button quiet onClick={leave}>
              Sign out
            </Button>
          )}
        </div>
      </div>
      <Stalled />
    </header>
  );
}
