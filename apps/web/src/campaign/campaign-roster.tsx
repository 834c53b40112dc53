import { compact } from 'es-toolkit';
import type { JSX } from 'preact';
import type { CharacterView } from '../api/types.js';
import { inTableScale, useTableScale } from '../character-sheet/armour-scale.js';
import { HpAndArmour } from '../combatants/hp-and-armour.js';
import { useDraft } from '../drafts/use-draft.js';
import { routes } from '../routing/routes.js';
import { Button, Panel } from '../ui/index.js';
import { displayName, formatSpellSlots, pluralize } from '../utils/format.js';
import { CharacterDialog } from './character-dialog.js';
import { PastePartyDialog } from './paste-party-dialog.js';
import type { CampaignProps } from './use-campaign-command.js';

export function CharacterRow({ character, href }: { character: CharacterView; href?: string }): JSX.Element {
  const { id, name, level, fight, slots, ac, descendingAc, thac0 } = inTableScale(character, useTableScale());
  const levelAndClass = compact([level !== undefined && `level ${level}`, character.class]).join(' ');
  const { xp, coins, uses, conditions = [] } = character;
  const wealth = [!!xp && `${xp} xp`, !!coins && pluralize(coins, 'coin')];
  return (
    <li class="list-item">
      <span class="item-text">
        <a class="name" href={href}>
          {displayName(id, name)}
        </a>
        {character.dead && <span class="tag danger">dead</span>}
        {character.retired && <span class="tag">retired</span>}
        {character.hireling && <span class="tag">hireling</span>}
        {conditions.map((condition) => (
          <span key={condition.name} class="tag magic">
            {condition.name}
          </span>
        ))}
        <span class="item-details muted">
          {compact([
            levelAndClass,
            thac0 !== undefined && `THAC0 ${thac0}`,
            ...formatSpellSlots(slots),
            ...formatSpellSlots(uses),
            ...wealth,
          ]).join(' · ')}
          {fight && <a href={routes.table(fight.id)}>in {fight.name}</a>}
        </span>
      </span>
      <HpAndArmour hp={fight?.hp ?? character.hp} maxHp={character.maxHp} ac={ac} descendingAc={descendingAc} />
    </li>
  );
}

export function CampaignRoster(props: CampaignProps): JSX.Element {
  const { id, characters } = props.campaign;
  const [pasting, setPasting] = useDraft('pasting', false);
  const [enrolling, setEnrolling] = useDraft('enrolling', false);
  return (
    <div class="side-0">
      <Panel
        title="Roster"
        aside={
          <span class="row tight">
            <Button onClick={() => setPasting(true)}>Paste a party</Button>
            <Button onClick={() => setEnrolling(true)}>New character</Button>
          </span>
        }
      >
        {characters.length === 0 && <p class="muted">Nobody yet. Those on the roster are ready for each new fight.</p>}
        <ul>
          {characters.map((character) => (
            <CharacterRow key={character.id} href={routes.character(id, character.id)} character={character} />
          ))}
        </ul>
        {pasting && <PastePartyDialog {...props} onClose={() => setPasting(false)} />}
        {enrolling && <CharacterDialog {...props} onClose={() => setEnrolling(false)} />}
      </Panel>
    </div>
  );
}
