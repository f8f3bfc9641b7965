import assert from 'node:assert/strict';
import { EVENTS } from './manifest.js';

/** Notes each event that reaches the document, from before the story renders. */
export const listenForEvents = (page) =>
  page.evaluateOnNewDocument((names) => {
    window.heard = [];
    for (const name of names) document.addEventListener(name, () => window.heard.push(name));
  }, EVENTS);

/**
 * Every event is logged once: the story's own, a real error, and a stand-in for each kind.
 * Gives the messages of the errors that the story itself caused.
 */
export async function checkEvents(page) {
  const { heard, logged, errors } = await page.evaluate(async (names) => {
    const world = document.querySelector('story-stage nav-sim');
    world.setAttribute('keys', 'no such choice');
    world.removeAttribute('keys');
    await new Promise((resolve) => setTimeout(resolve));
    for (const name of names) document.dispatchEvent(new CustomEvent(name, { detail: {} }));
    const actions = window.sent('storybook/actions/action-event').map(({ data }) => data);
    return {
      heard: window.heard,
      logged: actions.map(({ name }) => name),
      errors: actions.filter(({ name }) => name === 'nav-error').map(({ args }) => args.message),
    };
  }, EVENTS);
  assert.deepEqual(logged, heard);
  assert.match(errors.join('\n'), /no such choice/);
  return errors.filter((message) => message && !message.includes('no such choice'));
}
