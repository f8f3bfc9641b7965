import { randomUUID } from 'node:crypto';

// WebDriver spells named keys as private-use characters.
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

function keyValue(key) {
  if (key.length === 1) return key;
  if (Object.hasOwn(KEYS, key)) return KEYS[key];
  throw new Error(`Unknown key: "${key}"`);
}

/** The test page in WebKit, driven through WebDriver. */
export function openWebKitPage({ send }) {
  const perform = (type, action, id = type) =>
    send('POST', '/actions', { actions: [{ type, id, actions: [action] }] });

  return {
    goto: (url) => send('POST', '/url', { url }),
    url: () => send('GET', '/url'),
    async close() {
      // The one window serves every test file, so leave nothing held down in it.
      // Releasing all actions lifts the keys but not the mouse button.
      await perform('pointer', { type: 'pointerUp', button: 0 });
      await send('DELETE', '/actions');
      await send('POST', '/url', { url: 'about:blank' });
    },
    commands: {
      focus: async () => send('POST', '/window', { handle: await send('GET', '/window') }),
      keyDown: (key) => perform('key', { type: 'keyDown', value: keyValue(key) }),
      keyUp: (key) => perform('key', { type: 'keyUp', value: keyValue(key) }),
      mouseMove: (x, y) => perform('pointer', { type: 'pointerMove', x, y, duration: 0 }),
      mouseDown: () => perform('pointer', { type: 'pointerDown', button: 0 }),
      mouseUp: () => perform('pointer', { type: 'pointerUp', button: 0 }),
      // WebKit subtracts a wheel's previous delta from its next, so each turn gets a new wheel.
      wheel: (x, y, deltaY) =>
        perform('wheel', { type: 'scroll', x, y, deltaX: 0, deltaY, duration: 0 }, randomUUID()),
    },
  };
}
