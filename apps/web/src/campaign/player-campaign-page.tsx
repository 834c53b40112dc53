import type { JSX } from 'preact';
import { ArmourContext } from '../character-sheet/armour-scale.js';
import { CombatList } from '../combat-list/combat-list.js';
import { Page, Panel } from '../ui/index.js';
import { CharacterRow } from './campaign-roster.js';
import { useLiveCampaign } from './use-live-campaign.js';

/** The campaign as a player or spectator sees it. */
export function PlayerCampaignPage({ id }: { id: string }): JSX.Element {
  const { value: campaign, version } = useLiveCampaign(id);
  return (
    <Page title={campaign?.name ?? 'Your campaign'} about="A new fight shows here once it starts.">
      <div class="columns side-0">
        <CombatList timeZone={campaign?.timeZone} version={version} />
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
