import { HARBOUR, mountBoat } from './boat.js';
import { click } from './input.js';
import { afterTest, frames, part, pointIn, spy } from './page.js';
import { fakeSoundDevice } from './sound-device.js';

export const ANCHOR_KEY = `navdeck anchor ${location.pathname} 0`;
export const DRAGGING = 'Alarm: outside Anchor circle.';
export const LOST = 'Alarm: the position is lost.';

export async function keepWatch(options) {
  afterTest(() => localStorage.clear());
  // WebKit would count the next test's press on the same spot as a double click.
  afterTest(() => click(innerWidth - 20, innerHeight - 20));
  fakeSoundDevice(() => 'running');
  const [starts, stops] = ['start', 'stop'].map((name) =>
    spy(AudioScheduledSourceNode.prototype, name, () => {}),
  );
  const boat = await mountBoat({ tags: '<nav-zone anchor radius="40"></nav-zone>', ...options });
  return {
    ...boat,
    zone: boat.$('nav-zone'),
    isBeeping: () => starts.length > stops.length,
    alarms: () => boat.prompts().filter((text) => text.startsWith('Alarm')),
    /** Two fixes there, since one that leaps is doubted. */
    async moveTo(place) {
      await boat.send(place);
      await boat.send(place);
    },
    async pressButton(name) {
      await click(...pointIn(part(boat.$('nav-map'), name)));
      await frames();
    },
  };
}

export async function dropAnchor(options) {
  const watch = await keepWatch(options);
  await watch.moveTo(HARBOUR);
  await watch.pressButton('anchor');
  return watch;
}
