import type { JSX } from 'preact';
import { path, postOnce } from '../api/http-client.js';
import type { Answer, Command, Fight } from '../api/types.js';
import { useAsyncAction } from '../api/use-async-action.js';
import { navigate, routes } from '../routing/routes.js';
import { useSession } from '../session/session-context.js';
import { Button, ErrorAlert, Panel } from '../ui/index.js';

type Example = Fight & { readonly commands?: readonly Command[] };

const EXAMPLES = Object.values(
  import.meta.glob<Example>('../../../../examples/*.yaml', { eager: true, import: 'default' }),
).filter((file) => 'sides' in file);

async function startExample({ commands, ...fight }: Example): Promise<void> {
  const { id } = await postOnce<Answer>('/combats', { ...fight, dice: 'server' });
  navigate(routes.table(id));
}

async function replayExample({ commands, ...fight }: Example): Promise<void> {
  const { id } = await postOnce<Answer>('/combats', fight);
  await postOnce(path`/combats/${id}/commands`, commands);
  navigate(routes.replay(id));
}

export function ExampleFights(): JSX.Element {
  const { rulesets } = useSession();
  const { run, error } = useAsyncAction();
  return (
    <Panel title="Try an example">
      <ErrorAlert error={error} />
      <div class="cards">
        {EXAMPLES.map((example) => {
          const ruleset = rulesets.find(({ id }) => id === example.ruleset);
          return (
            <article key={example.name} class="card">
              <span class="caption">{ruleset?.name}</span>
              <h3>{example.name}</h3>
              <p class="muted">{ruleset?.about}</p>
              <div class="row tight">
                <Button primary label={`Run it: ${example.name}`} onClick={() => run(() => startExample(example))}>
                  Run it
                </Button>
                {example.commands && (
                  <Button label={`See it played: ${example.name}`} onClick={() => run(() => replayExample(example))}>
                    See it played
                  </Button>
                )}
              </div>
            </article>
          );
        })}
      </div>
    </Panel>
  );
}
