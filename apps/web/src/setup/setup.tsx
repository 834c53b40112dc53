import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CampaignList, CampaignView } from '#campaigns';
import { path, send } from '../api/client.js';
import { useResource, useTask } from '../api/resource.js';
import type { Answer } from '../api/shapes.js';
import { go, links, slide } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Check, Field } from '../ui/form.js';
import { Alert, Page } from '../ui/page.js';
import { listed } from '../ui/words.js';
import { type HouseRules, HouseRulesFields } from './house-rules.js';
import { Mustering } from './mustering.js';
import { combatantOf, isFree, type Muster } from './recruits.js';

interface Side extends Muster {
  readonly id: string;
  readonly surprised?: boolean;
}

function firstSides(campaign?: CampaignView): Side[] {
  const party = (campaign?.characters ?? []).filter(isFree).map((sheet) => ({ from: 'roster' as const, sheet }));
  return [
    { id: 'party', recruits: party },
    { id: 'foes', recruits: [] },
  ];
}

function CampaignChoice({ id = '' }: { id?: string }): JSX.Element | null {
  const campaigns = useResource<CampaignList>('/campaigns?limit=100').value?.campaigns ?? [];
  return campaigns.length === 0 ? null : (
    <Field label="Campaign">
      <select value={id} onChange={(event) => slide(links.setup(event.currentTarget.value || undefined))}>
        <option value="">None</option>
        {campaigns.map((one) => (
          <option key={one.id} value={one.id}>
            {one.name}
          </option>
        ))}
      </select>
    </Field>
  );
}

function Plan({ campaign }: { campaign?: CampaignView }): JSX.Element {
  const { rulesets } = useSession();
  const [name, setName] = useState('');
  const [rules, setRules] = useState<HouseRules>(
    campaign ?? { ruleset: rulesets[0]?.id ?? '', dice: 'server', options: {} },
  );
  const [sides, setSides] = useState(() => firstSides(campaign));
  const { busy, trouble, run } = useTask();
  const change = (at: number, how: (side: Side) => Side): void =>
    setSides((all) => all.map((side, nth) => (nth === at ? how(side) : side)));

  const manned = sides.filter(({ recruits }) => recruits.length > 0);
  const taken = sides.flatMap(({ recruits }) =>
    recruits.filter(({ from }) => from === 'roster').map(({ sheet }) => sheet.id),
  );
  const foes = manned
    .slice(1)
    .flatMap(({ recruits }) => recruits.map(({ sheet }) => (sheet.name ?? sheet.id).replace(/[ -]\d+$/, '')));
  const usualName = foes.length > 0 ? `Against ${listed([...new Set(foes)].slice(0, 2))}` : 'A fight';
  const start = async (): Promise<void> => {
    const { ruleset, dice, options } = rules;
    const fight = {
      ...{ name: name.trim() || usualName, campaign: campaign?.id, ruleset, dice, options },
      sides: manned.map(({ id, surprised, recruits }) => ({ id, surprised, combatants: recruits.map(combatantOf) })),
    };
    go(links.table((await send<Answer>('/combats', fight)).id));
  };

  return (
    <div class="stack">
      <div class="row">
        <Field label="Name of the fight" wide>
          <input placeholder={usualName} value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </Field>
        <CampaignChoice id={campaign?.id} />
      </div>
      <div class="columns">
        {sides.map((side, at) => (
          <section key={at} class={`sheet side stack side-${at % 6}`} aria-label={`Side ${at + 1}`}>
            <div class="heading">
              <input
                class="side-name"
                aria-label="Name of the side"
                value={side.id}
                onInput={({ currentTarget: { value } }) => change(at, (now) => ({ ...now, id: value }))}
              />
              <Check
                checked={side.surprised}
                onChange={() => change(at, (now) => ({ ...now, surprised: !now.surprised }))}
              >
                surprised
              </Check>
            </div>
            <Mustering
              muster={side}
              campaign={campaign}
              taken={taken}
              onChange={(how) => change(at, (now) => ({ ...now, reading: false, ...how(now) }))}
            />
          </section>
        ))}
      </div>
      <div>
        <Button quiet onClick={() => setSides([...sides, { id: `side-${sides.length + 1}`, recruits: [] }])}>
          + Another side
        </Button>
      </div>
      <section class="sheet stack" aria-label="Rules">
        <HouseRulesFields rules={rules} onChange={setRules} />
      </section>
      <div class="footing">
        <Alert trouble={trouble} />
        <Button
          primary
          disabled={busy || manned.length === 0 || sides.some(({ reading }) => reading)}
          onClick={() => run(start)}
        >
          Start the fight
        </Button>
      </div>
    </div>
  );
}

export function Setup({ campaign: id }: { campaign?: string }): JSX.Element {
  const { value: campaign, trouble } = useResource<CampaignView>(id && path`/campaigns/${id}`);
  return (
    <Page title="New fight">
      <Alert trouble={trouble} />
      {(id === undefined || campaign) && <Plan campaign={campaign} />}
    </Page>
  );
}
