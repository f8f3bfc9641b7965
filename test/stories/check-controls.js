import assert from 'node:assert/strict';
import { TAGS } from './manifest.js';
import { sendToStory, sourceOf, storyOf } from './preview.js';

/** A sound value for each text attribute, and one that no story starts with. */
const TEXTS = {
  for: 'elsewhere',
  'craft-id': 'another',
  words: '{"name":"Changed"}',
  obstacles: 'circle 30,30 9',
  steps: 'bearing collision',
  fields: 'impact speed',
  unit: 'ft',
  point: '11,12',
  line: '11,12 31,14',
  polyline: '11,12 31,14 40,40',
  polygon: '11,12 31,14 40,40',
  rect: '11,12 20,20',
  circle: '30,30 9',
  path: 'M11,12 h20 v20 z',
  src: './floor-plan.svg',
  select: 'walls',
  exclude: 'furniture',
  label: 'Changed',
  image: './floor-plan.svg',
  at: 'furniture',
  chase: 'quarry',
  opens: 'gate',
  sensors: '-10 10',
  tiles: 'data:,{z}/{x}/{y}',
  attribution: 'Changed',
  sides: '3 4 5',
  'pause-on': 'collision-start',
  attribute: 'heading',
  target: 'another',
  values: '1 | 2',
  template: '{}0',
  field: 'speed',
  name: 'changed',
  'storage-key': 'changed',
  '--nav-font': 'cursive',
  '--nav-font-size': '17px',
  '--nav-line-width': '3px',
  '--nav-glow': '5px',
  '--nav-radius': '17px',
};

function anotherValue(name, { control, options }, present) {
  if (control.type === 'boolean') return !present;
  if (control.type === 'number') return present === 7 ? 8 : 7;
  if (control.type === 'select') return options.findLast((option) => option !== present);
  // Every choice at once, which the tag refuses if it does not know one of them.
  if (control.type === 'check') return options;
  if (control.type === 'color') return 'rgb(1, 2, 3)';
  return TEXTS[name] ?? assert.fail(`add a sample value for the text control "${name}"`);
}

/** What the tag itself has made of each control: its typed property, or its computed style. */
function readBack(tag, names, attributes) {
  const read = (name) => {
    if (name.startsWith('--')) return getComputedStyle(tag).getPropertyValue(name);
    const value = tag[attributes.find((attribute) => attribute.name === name).fieldName];
    return typeof value === 'object' ? JSON.stringify(value) : (value ?? null);
  };
  return { live: tag.isConnected, values: Object.fromEntries(names.map((n) => [n, read(n)])) };
}

/** Each attribute has a control, and each control changes the running tag and the markup to copy. */
export async function checkControls(page, storyId) {
  const { component, args, argTypes } = await storyOf(page);
  const { attributes, cssProperties = [] } = TAGS.get(component);
  for (const { name } of [...attributes, ...cssProperties])
    assert.ok(argTypes[name]?.control?.type, `"${name}" has no control`);

  const names = Object.keys(argTypes).filter((name) => argTypes[name].control?.type);
  const subject = await page.$(`story-stage ${component}`);
  const before = (await subject.evaluate(readBack, names, attributes)).values;
  // A story may have paused itself by now, so a flag goes by its control and not by its tag.
  const presentOf = (name) =>
    typeof args[name] === 'boolean' ? args[name] : (before[name] ?? args[name]);
  const updatedArgs = Object.fromEntries(
    names.map((name) => [name, anotherValue(name, argTypes[name], presentOf(name))]),
  );
  await sendToStory(page, 'updateStoryArgs', { storyId, updatedArgs });
  const after = await subject.evaluate(readBack, names, attributes);
  assert.ok(after.live, 'a control replaced the tag instead of changing it');
  const expected = Object.entries(updatedArgs).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.join(' ') : value,
  ]);
  assert.deepEqual(after.values, Object.fromEntries(expected));
  await sourceOf(page, component === 'nav-sim' ? TEXTS.obstacles : TEXTS.for);
}
