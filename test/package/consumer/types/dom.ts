import { Instrument, load } from 'navdeck';
import type {
  CraftHandle,
  Frame,
  NavControls,
  NavMap,
  NavMark,
  NavZone,
  Scene,
  Simulation,
} from 'navdeck';

export const found: NavMap | null = document.querySelector('nav-map');

const map = document.createElement('nav-map');
map.camera = 'follow';
map.addEventListener('nav-position-change', ({ detail }) => detail.x.toFixed());
window.addEventListener('nav-error', ({ detail }) => detail.attribute.trim());
export const sim: Simulation = document.createElement('nav-sim').sim;
export const scene: Scene | undefined = map.dive?.status.scene;
map.dive?.start();
map.contest?.start();
map.addEventListener('nav-click', ({ detail }) => detail.x.toFixed());
window.addEventListener('nav-finish', ({ detail }) => detail.place.toFixed());

export const handle: CraftHandle | undefined = document.createElement('nav-craft').craft;
export const zone: NavZone = document.createElement('nav-zone');
export const mark: NavMark = document.createElement('nav-mark');
export const controls: NavControls = document.createElement('nav-controls');

const craft = document.createElement('nav-craft');
craft.pilot = 'chase';
craft.chase = 'main';
map.clickAction = 'goto';
window.addEventListener('nav-arrive', ({ detail }) => detail.x.toFixed() + detail.craftId);
window.addEventListener('nav-no-route', ({ detail }) => detail.y.toFixed());
(await load('routes')).setPilot(sim, { mode: 'patrol' });

export class Speedometer extends Instrument {
  static override words = { name: 'Speedometer' };

  protected paint({ sim }: Frame) {
    return sim.craft.speed > 0;
  }
}

/** A subclass has the settings of every instrument. */
export class Gauge extends Instrument {
  protected paint({ sim }: Frame) {
    return this.theme === 'night' && this.without.includes('grid') && sim.craft.speed > 0;
  }
}

// @ts-expect-error -- not a scene
export const isLost = map.dive?.status.scene === 'lost';
// @ts-expect-error -- a map that is not blind has no dive
map.dive.start();
// @ts-expect-error -- not a camera
map.camera = 'orbit';
// @ts-expect-error -- not a side of a zone
zone.alarm = 'near';
// @ts-expect-error -- a trip needs a place, so only `setPilot` can order one
craft.pilot = 'goto';
// @ts-expect-error -- read-only
map.sim = sim;
// @ts-expect-error -- internal, and so left out of the declarations
export const { surface } = map;
// @ts-expect-error -- this event has no heading
map.addEventListener('nav-position-change', ({ detail }) => detail.heading);
