/** A test page with the commands that Chromium and Firefox share. They name keys differently. */
export function puppeteerPage(page, spellKey) {
  const fingers = new Map();
  const touchSteps = {
    start: async ({ id, x, y }) => fingers.set(id, await page.touchscreen.touchStart(x, y)),
    move: ({ id, x, y }) => fingers.get(id).move(x, y),
    async end({ id }) {
      await fingers.get(id).end();
      fingers.delete(id);
    },
  };

  return {
    goto: (url) => page.goto(url),
    url: () => page.url(),
    close: () => page.close(),
    commands: {
      focus: () => page.bringToFront(),
      keyDown: (key) => page.keyboard.down(spellKey(key)),
      keyUp: (key) => page.keyboard.up(spellKey(key)),
      mouseMove: (x, y) => page.mouse.move(x, y),
      mouseDown: () => page.mouse.down(),
      mouseUp: () => page.mouse.up(),
      wheel: (x, y, deltaY) => page.mouse.wheel({ deltaY }),
      touch: (type, point) => touchSteps[type](point),
    },
  };
}
