import { click, drag, keyDown, keyUp, press } from './input.js';
import { frames, inside, mount, part, pointIn, until } from './page.js';

export async function pressWith(modifier, key) {
  await keyDown(modifier);
  await press(key);
  await keyUp(modifier);
}

/** Mounts a world whose map is being edited, and gives the visitor's ways of working it. */
export async function openEditor(markup) {
  const $ = await mount(markup);
  const map = $('nav-map');
  await until(() => part(map, 'toolbar'));
  await frames(2);
  const at = ([x, y]) => Object.values(map.toClient(x, y));
  const field = (name) => inside(map, `[name="${name}"]`);
  return {
    $,
    map,
    at,
    field,
    button: (name) => click(...pointIn(part(map, `edit-${name}`))),
    clickAt: (...point) => click(...at(point)),
    dragAlong: (...points) => drag(...points.map(at)),
    news: async () => (await frames(2), inside(map, '.news').textContent.trim()),
    /** The markup inside the map, without its layout. */
    tags: () => [...map.children].map((tag) => tag.outerHTML.replace(/><\/.*/, '>')),
    async type(name, text) {
      await click(...pointIn(await until(() => field(name))));
      field(name).select();
      for (const letter of text) await press(letter);
    },
    /** A list that opens is the browser's own, and out of a test's reach. */
    async choose(name, text) {
      const select = await until(() => field(name));
      select.value = [...select.options].find((option) => option.text.includes(text)).value;
      select.dispatchEvent(new Event('change'));
      await frames(2);
    },
  };
}
