import type { JSX } from 'preact';
import type { Fight } from '#engine';
import { path, send } from '../api/client.js';
import { useTask } from '../api/resource.js';
import type { Answer, Order } from '../api/shapes.js';
import { go, links } from '../shell/routes.js';
import { useSession } from '../shell/session.js';
import { Button } from '../ui/button.js';
import { Alert, Sheet } from '../ui/page.js';

type Script = Fight & { readonly commands?: readonly Order[] };

const EXAMPLES = Object.values(
  import.meta.glob<Script>('../../../../examples/*.yaml', { eager: true, import: 'default' }),
).filter((one) => 'sides' in one);

async function run({ commands, ...fight }: Script): Promise<void> {
  go(links.table((await send<Answer>('/combats', { ...fight, dice: 'server' })).id));
}

async function watch({ commands, ...fight }: Script): Promise<void> {
  const { id } = await send<Answer>('/combats', fight);
  await send(path`/combats/${id}/commands`, commands);
  go(links.replay(id));
}

export function Examples(): JSX.Element {
  const { rulesets } = useSession();
  const task = useTask();
  return (
    <Sheet title="Try an example">
      <Alert trouble={task.trouble} />
      <div class="cards">
        {EXAMPLES.map((script) => {
          const ruleset = rulesets.find(({ id }) => id === script.ruleset);
          return (
            <article key={script.name} class="card">
              <span class="cue">{ruleset?.name}</span>
              <h3>{script.name}</h3>
              <p class="muted">{ruleset?.about}</p>
              <div class="row tight">
                <Button primary label={`Run it: ${script.name}`} onClick={() => task.run(() => run(script))}>
                  Run it
                </Button>
                {script.commands && (
                  <Button label={`See it played: ${script.name}`} onClick={() => task.run(() => watch(script))}>
                    See it played
                  </Button>
                )}
              </div>
            </article>
          );
        })}
      </div>
    </Sheet>
  );
}
