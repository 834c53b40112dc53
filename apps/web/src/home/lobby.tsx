import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useVersion } from '../api/resource.js';
import { Page } from '../ui/page.js';
import { Fights } from './fights.js';

const LOOK_EVERY_MS = 5000;

/** Where someone with a campaign's link waits for the next fight. */
export function Lobby(): JSX.Element {
  const [version, look] = useVersion();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Page title="Your campaign" about="A new fight shows here as soon as the referee starts it.">
      <Fights version={version} />
    </Page>
  );
}
