import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CampaignView } from '#campaigns';
import { path } from '../api/client.js';
import { useResource, useVersion } from '../api/resource.js';
import { Member } from '../campaign/party.js';
import { Page, Sheet } from '../ui/page.js';
import { Fights } from './fights.js';

const LOOK_EVERY_MS = 5000;

/** Where someone with a campaign's link waits for the next fight. */
export function Lobby({ id }: { id: string }): JSX.Element {
  const [version, look] = useVersion();
  const campaign = useResource<CampaignView>(path`/campaigns/${id}`, version).value;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Page title={campaign?.name ?? 'Your campaign'} about="A new fight shows here once it starts.">
      <div class="columns side-0">
        <Fights version={version} />
        <Sheet title="Roster">
          <ul>
            {campaign?.characters.map((one) => (
              <Member key={one.id} one={one} />
            ))}
          </ul>
        </Sheet>
      </div>
    </Page>
  );
}
