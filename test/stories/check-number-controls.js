import assert from 'node:assert/strict';
import { TAGS } from './manifest.js';
import { sendToStory, storyOf } from './preview.js';

/** Runs in the page. The number in force for each attribute, or null for one that is off or not fixed. */
function numbersInForce(tag, attributes) {
  const inForce = ({ name, fieldName }) => {
    if (tag.localName === 'nav-sim') {
      const { settings, view } = tag.sim;
      if (name === 'x' || name === 'y') return tag[name] ?? null;
      return settings[fieldName] ?? view.craft.start[fieldName] ?? null;
    }
    if (tag.localName === 'nav-craft') {
      const { options, settings } = tag.craft;
      const described = { speed: 0, sensorRange: settings.radarRange };
      const { start } = tag.sim.view.craft;
      return (
        options[fieldName] ??
        settings[fieldName] ??
        described[fieldName] ??
        start[fieldName] ??
        null
      );
    }
    const described = {
      'contact-range': tag.sim?.settings.radarRange,
    };
    return tag[fieldName] ?? described[name] ?? null;
  };
  return Object.fromEntries(attributes.map((attribute) => [attribute.name, inForce(attribute)]));
}

/**
 * A number control starts at what the markup states, or else at the default in force.
 * A default is not written to the tag, neither at first nor by a reset.
 */
export async function checkNumberControls(page, storyId) {
  const { component, args, argTypes, markup } = await storyOf(page);
  const numbers = TAGS.get(component).attributes.filter(
    ({ name }) => argTypes[name].control.type === 'number',
  );
  const names = numbers.map(({ name }) => name);
  const subject = await page.$(`story-stage ${component}`);
  const starts = Object.fromEntries(names.map((name) => [name, args[name] ?? null]));
  const stated = await page.evaluate(
    (markup, component, names) => {
      const tag = new DOMParser().parseFromString(markup, 'text/html').querySelector(component);
      return names.map((name) => tag.getAttribute(name));
    },
    markup,
    component,
    names,
  );
  const assertAtStart = async () => {
    const inForce = await subject.evaluate(numbersInForce, numbers);
    const expected = names.map((name, i) => [name, stated[i] ? Number(stated[i]) : inForce[name]]);
    assert.deepEqual(starts, Object.fromEntries(expected));
    const read = (tag, names) => names.map((name) => tag.getAttribute(name));
    assert.deepEqual(await subject.evaluate(read, names), stated);
  };

  await assertAtStart();
  if (!names.length) return;
  // A control that starts empty writes any number, even one that is the default in some worlds.
  for (const name of ['precision', 'zoom'].filter((name) => names.includes(name))) {
    await sendToStory(page, 'updateStoryArgs', { storyId, updatedArgs: { [name]: 1 } });
    assert.equal(await subject.evaluate((tag, name) => tag.getAttribute(name), name), '1');
  }
  const updatedArgs = Object.fromEntries(names.map((name) => [name, starts[name] + 1]));
  await sendToStory(page, 'updateStoryArgs', { storyId, updatedArgs });
  await sendToStory(page, 'resetStoryArgs', { storyId });
  await assertAtStart();
}
