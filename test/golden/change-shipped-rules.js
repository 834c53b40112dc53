// Loaded before the built service with `--import`. It changes the shipped rules in every way that a later release might.
const engine = (path) => import(`../../dist/libs/engine/src/${path}.js`);

const { MODIFIER_PHRASES } = await engine('dice/modifiers');
const { option } = await engine('rules/option');
const { phased } = await engine('rulesets/phased/procedure');
const { phasedDocument } = await engine('rulesets/phased/document');
const { maneuverDocument } = await engine('rulesets/maneuver/document');
const { segmentsDocument } = await engine('rulesets/segments/document');

MODIFIER_PHRASES.attackBonus = () => 'skill at arms';

phased.options.push(option('fumbles', phased.rules[0], [false, true], 'An option that is off by default.'));
phasedDocument.options.fumbles = false;

phasedDocument.options.keepSpellOn = 2;

phasedDocument.phases = phasedDocument.phases.toSpliced(1, 0, { id: 'parley', name: 'parley' });

segmentsDocument.tables.segments = { perLevel: 2, atLeast: 2 };

maneuverDocument.edition += 1;
