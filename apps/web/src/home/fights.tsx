import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CombatPage, CombatSummary } from '#projections';
import { call, path } from '../api/client.js';
import { usePages } from '../api/pages.js';
import { useTask, useVersion } from '../api/resource.js';
import { links } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Check } from '../ui/form.js';
import { Alert, Sheet } from '../ui/page.js';
import { counted, dated } from '../ui/words.js';
import { Import } from './import.js';

const standing = ({ status, round, winner }: CombatSummary): string =>
  status === 'open'
    ? `in round ${round}`
    : `${winner === null ? 'ended' : `won by ${winner}`} in ${counted(round, 'round')}`;

/** The newest fights first. */
export function Fights({ campaign, version = 0 }: { campaign?: string; version?: number }): JSX.Element {
  const { isReferee } = useSession();
  const [archived, setArchived] = useState(false);
  const [filed, onFiled] = useVersion();
  const { value, trouble, more } = usePages<CombatPage>(
    '/combats',
    { campaign, limit: 20, archived: archived ? 'true' : undefined },
    version + filed,
  );
  const filing = useTask();
  const fights = value?.flatMap(({ combats }) => combats);
  const file = async ({ id, archived: is }: CombatSummary): Promise<void> => {
    await call(is ? 'DELETE' : 'POST', path`/combats/${id}/archive`);
    onFiled();
  };

  return (
    <Sheet
      title="Fights"
      aside={
        isReferee && (
          <Check checked={archived} onChange={() => setArchived(!archived)}>
            archived
          </Check>
        )
      }
    >
      <Alert trouble={trouble ?? filing.trouble} />
      {fights?.length === 0 && <p class="muted">None yet.</p>}
      <ul>
        {fights?.map((fight) => (
          <li key={fight.id} class="item">
            <span class="who">
              <a class="name" href={links.table(fight.id)}>
                {fight.name}
              </a>
              {fight.status === 'open' && <span class="tag intent">open</span>}
              {fight.forkOf && <span class="tag magic">what if</span>}
              {fight.damaged && <span class="tag harm">damaged</span>}
              <span class="marks muted">
                {fight.ruleset} · {standing(fight)} · {dated(fight.updatedAt)}
              </span>
            </span>
            {isReferee && (
              <Button
                quiet
                label={`${fight.archived ? 'Restore' : 'Archive'} ${fight.name}`}
                onClick={() => filing.run(() => file(fight))}
              >
                {fight.archived ? 'Restore' : 'Archive'}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {more && <Button onClick={more}>Older fights</Button>}
      {isReferee && !campaign && <Import label="Import a log…" to="/combats/import" pageOf={links.replay} />}
    </Sheet>
  );
}
