// Drives Storybook's preview frame over the channel that its panels use.
import { until } from './watched-page.js';

/** Runs in the page before Storybook does, so that nothing from the first render is missed. */
function recordChannel() {
  window.messages = [];
  let channel;
  Object.defineProperty(window, '__STORYBOOK_ADDONS_CHANNEL__', {
    get: () => channel,
    set(given) {
      if (given === channel) return;
      channel = given;
      const emit = given.emit.bind(given);
      given.emit = (type, ...args) => {
        window.messages.push({ type, data: args[0] });
        emit(type, ...args);
      };
    },
  });
  window.sent = (type) =>
    window.messages.filter((message) => message.type === type).map(({ data }) => data);
}

const RENDERED = { docs: 'docsRendered', story: 'storyFinished' };

export async function openPreview(page, origin, { id, type }) {
  await page.evaluateOnNewDocument(recordChannel);
  await page.goto(`${origin}/iframe.html?id=${id}&viewMode=${type}`);
  await until(page, 'the page to render', (done) => window.sent(done).length, RENDERED[type]);
}

/** Goes to another story or docs page, as the sidebar does. */
export const browseTo = (page, { id, type }) =>
  sendAndAwait(page, 'setCurrentStory', { storyId: id, viewMode: type }, RENDERED[type]);

/** Sends what a panel or the toolbar would, and waits for the story to render again. */
export const sendToStory = (page, type, data) => sendAndAwait(page, type, data, RENDERED.story);

async function sendAndAwait(page, type, data, answer) {
  const before = await page.evaluate(
    (type, data, answer) => {
      const { length } = window.sent(answer);
      window.__STORYBOOK_ADDONS_CHANNEL__.emit(type, data);
      return length;
    },
    type,
    data,
    answer,
  );
  const isAnswered = (answer, before) => window.sent(answer).length > before;
  await until(page, `a render after ${type}`, isAnswered, answer, before);
}

/** The story's `component`, `args`, `argTypes` and `markup`. */
export const storyOf = (page) =>
  page.evaluate(() => {
    const { story } = window.__STORYBOOK_PREVIEW__.currentRender;
    const { component, initialArgs, argTypes, parameters } = story;
    return { component, args: initialArgs, argTypes, markup: parameters.markup };
  });

/** What the Code panel shows. */
export async function sourceOf(page, containing = '') {
  const latest = await page.waitForFunction(
    (containing) => {
      const source = window.sent('storybook/docs/snippet-rendered').at(-1)?.source;
      return source?.includes(containing) && source;
    },
    { polling: 50 },
    containing,
  );
  return latest.jsonValue();
}
