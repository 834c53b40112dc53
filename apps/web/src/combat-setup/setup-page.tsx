import { uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { path, postOnce } from '../api/http-client.js';
import type { Answer, CampaignList, CampaignView } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { useResource } from '../api/use-resource.js';
import { colorClassAt } from '../combatants/side-colors.js';
import { navigate, redirect, routes } from '../routing/routes.js';
import { Button, Checkbox, ErrorAlert, Field, Page, selectOptions } from '../ui/index.js';
import { displayName, formatList } from '../utils/format.js';
import { availableCharacters, type DraftSide, membersFrom, toCombatantRequest } from './draft-side.js';
import { HouseRulesFields, useHouseRules } from './house-rules-fields.js';
import { SideEditor } from './side-editor.js';

interface Side extends DraftSide {
  readonly id: string;
  readonly surprised?: boolean;
}

const initialSides = (campaign?: CampaignView): Side[] => [
  { id: 'party', members: membersFrom('roster', availableCharacters(campaign)) },
  { id: 'foes', members: [] },
];

function toSideRequest({ id, surprised, members }: Side): object {
  return { id, surprised, combatants: members.map(toCombatantRequest) };
}

function CampaignSelect({ id = '' }: { id?: string }): JSX.Element | null {
  const campaigns = useResource<CampaignList>('/campaigns?limit=100').value?.campaigns ?? [];
  return campaigns.length === 0 ? null : (
    <Field label="Campaign">
      <select value={id} onChange={(event) => redirect(routes.setup(event.currentTarget.value || undefined))}>
        <option value="">None</option>
        {selectOptions(campaigns.map((campaign) => [campaign.id, campaign.name]))}
      </select>
    </Field>
  );
}

function SetupForm({ campaign }: { campaign?: CampaignView }): JSX.Element {
  const [name, setName] = useState('');
  const [rules, setRules] = useHouseRules(campaign);
  const [sides, setSides] = useState(() => initialSides(campaign));
  const { busy, error, run } = useAsyncAction();
  const updateSide = (index: number, changes: (side: Side) => Partial<Side>): void =>
    setSides((all) => all.map((side, other) => (other === index ? { ...side, ...changes(side) } : side)));

  const filledSides = sides.filter(({ members }) => members.length > 0);
  const taken = sides.flatMap(({ members }) =>
    members.filter(({ from }) => from === 'roster').map(({ sheet }) => sheet.id),
  );
  const foes = filledSides
    .slice(1)
    .flatMap(({ members }) => members.filter(({ hidden }) => !hidden))
    .map(({ sheet }) => displayName(sheet.id, sheet.name).replace(/[ -]\d+$/, ''));
  const defaultName = foes.length > 0 ? `Against ${formatList(uniq(foes).slice(0, 2))}` : 'A fight';
  const start = async (): Promise<void> => {
    const { ruleset, dice, armour, options } = rules;
    const fight = { name: name.trim() || defaultName, campaign: campaign?.id, ruleset, dice, armour, options };
    const { id } = await postOnce<Answer>('/combats', { ...fight, sides: filledSides.map(toSideRequest) });
    navigate(routes.table(id));
  };

  return (
    <div class="stack">
      <div class="row">
        <Field label="Name of the fight" wide>
          <input placeholder={defaultName} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </Field>
        <CampaignSelect id={campaign?.id} />
      </div>
      <div class="columns">
        {sides.map((side, index) => (
          <section key={index} class={`panel side stack ${colorClassAt(index)}`} aria-label={`Side ${index + 1}`}>
            <div class="heading">
              <input
                class="side-name"
                aria-label="Name of the side"
                value={side.id}
                onInput={({ currentTarget: { value } }) => updateSide(index, () => ({ id: value }))}
              />
              <Checkbox
                checked={side.surprised}
                onChange={() => updateSide(index, ({ surprised }) => ({ surprised: !surprised }))}
              >
                surprised
              </Checkbox>
            </div>
            <SideEditor
              rules={rules}
              draft={side}
              campaign={campaign}
              taken={taken}
              onChange={(update) => updateSide(index, (current) => ({ parsing: false, ...update(current) }))}
            />
          </section>
        ))}
      </div>
      <div>
        <Button quiet onClick={() => setSides([...sides, { id: `side-${sides.length + 1}`, members: [] }])}>
          + Another side
        </Button>
      </div>
      <section class="panel stack" aria-label="Rules">
        <HouseRulesFields rules={rules} onChange={setRules} />
      </section>
      <div class="sticky-footer">
        <ErrorAlert error={error} />
        <Button
          primary
          disabled={busy || filledSides.length === 0 || sides.some(({ parsing }) => parsing)}
          onClick={() => run(start)}
        >
          Start the fight
        </Button>
      </div>
    </div>
  );
}

export function SetupPage({ campaign: id }: { campaign?: string }): JSX.Element {
  const { value: campaign, error } = useResource<CampaignView>(id && path`/campaigns/${id}`);
  return (
    <Page title="New fight">
      <ErrorAlert error={error} />
      {(id === undefined || campaign) && <SetupForm campaign={campaign} />}
    </Page>
  );
}
