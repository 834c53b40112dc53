import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { path } from '../api/http-client.js';
import type { CampaignView } from '../api/types.js';
import { useCounter, useResource } from '../api/use-resource.js';
import { ArmourContext } from '../character-sheet/armour-scale.js';
import { CombatList } from '../combat/combat-list.js';
import { Page, Panel } from '../ui/index.js';
import { CharacterRow } from './campaign-roster.js';

const POLL_INTERVAL_MS = 5000;

/** The campaign as a player or spectator sees it. The page polls, so that a new fight appears by itself. */
export function PlayerCampaignPage({ id }: { id: string }): JSX.Element {
  const [version, reload] = useCounter();
  const campaign = useResource<CampaignView>(path`/campaigns/${id}`, version).value;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Page title={campaign?.name ?? 'Your campaign'} about="A new fight shows here once it starts.">
      <div class="columns side-0">
        <CombatList version={version} />
        <Panel title="Roster">
          <ArmourContext.Provider value={campaign}>
            <ul>
              {campaign?.characters.map((character) => (
                <CharacterRow key={character.id} character={character} />
              ))}
            </ul>
          </ArmourContext.Provider>
        </Panel>
      </div>
    </Page>
  );
}
