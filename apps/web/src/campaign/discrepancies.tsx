import type { JSX } from 'preact';
import { routes } from '../routing/routes.js';
import { Button, ErrorAlert } from '../ui/index.js';
import { type CampaignProps, useCampaignCommand } from './use-campaign-command.js';

/** Lists the fights that were corrected after their outcome went to the roster, and asks what to do about each. */
export function Discrepancies(props: CampaignProps): JSX.Element {
  const { sendCommand, error } = useCampaignCommand(props);
  const resolve = (type: string, combat: string, seq: number): void => sendCommand({ type, combat, seq });
  return (
    <>
      {props.campaign.discrepancies.map(({ combat, name, seq, characters }) => (
        <div key={combat} class="warning stack">
          <p>
            <a href={routes.replay(combat)}>{name}</a> no longer ends as the roster has it.
          </p>
          <ul>
            {characters.map(({ character, text }) => (
              <li key={character}>{text}</li>
            ))}
          </ul>
          <div class="row tight">
            <Button onClick={() => resolve('acceptDiscrepancy', combat, seq)}>Carry it to the roster</Button>
            <Button onClick={() => resolve('dismissDiscrepancy', combat, seq)}>Leave the roster as it is</Button>
          </div>
        </div>
      ))}
      <ErrorAlert error={error} />
    </>
  );
}
