import { CAMPAIGN_FORMAT, type CampaignEntry, type CampaignEvent, isChange } from './events.js';

/** Format 1 recorded as a negative `gain` what a lower `maxHp` cut off. A replay must cut off what is there then. */
function withoutCutOff(event: CampaignEvent): CampaignEvent {
  if (!isChange(event)) return event;
  const { gain = 0, ...data } = event.data;
  return gain < 0 && data.sheet ? { ...event, data } : event;
}

export const upcastEntry = (entry: CampaignEntry): CampaignEntry =>
  entry.format === CAMPAIGN_FORMAT ? entry : { ...entry, events: entry.events.map(withoutCutOff) };
