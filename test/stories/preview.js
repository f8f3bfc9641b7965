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

export async function openPreview(page, origin, { id, type }) {
  await page.evaluateOnNewDocument(recordChannel);
  await page.goto(`${origin}/iframe.html?id=${id}&viewMode=${type}`);
  const done = type === 'docs' ? 'docsRendered' : 'storyFinished';
  await until(page, 'the page to render', (done) => window.sent(done).length, done);
}

/** Sends what a panel or the toolbar would, and waits for the story to render again. */
export async function sendToStory(page, type, data) {
  const before = await page.evaluate(
    (type, data) => {
      const { length } = window.sent('storyFinished');
      window.__STORYBOOK_ADDONS_CHANNEL__.emit(type, data);
      return length;
    },
    type,
    data,
  );
  const hasRendered = (before) => window.sent('storyFinished').length > before;
  await until(page, `a render after ${type}`, hasRendered, before);
}

/** The story's `component`, `args` and `argTypes`. */
export const storyOf = (page) =>
  page.evaluate(() => {
    const { component, initialArgs, argTypes } = window.__STORYBOOK_PREVIEW__.currentRender.story;
    return { component, args: initialArgs, argTypes };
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
