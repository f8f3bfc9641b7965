import type { CraftFrame } from '../../draw/frame.js';
import { SCOPE } from '../../draw/look.js';
import { circle, line } from '../../draw/pen.js';
import { StillLayer } from '../../draw/still-layer.js';
import type { Dial } from '../../elements/radar-compass/paint/dial.js';
import type { CompassSocket } from '../../elements/radar-compass/radar-compass.js';
import { bearingOf } from '../../geometry/angles.js';
import { sightIn, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { addOn } from '../../runtime/element/add-ons.js';
import {
  colorOfOther,
  othersIn,
  paintDistress,
  paintEmphasis,
  paintHull,
  vectorSeconds,
} from './paint.js';
import './news.js';

/** So many targets are worth a canvas of their own. */
const MANY = 50;

/** The other craft in range, to scale. A danger, or the chosen one, waits at the edge if it is farther. */
function paintTargets(frame: CraftFrame, dial: Dial): void {
  const { theme, sim, craft, chosenId } = frame;
  const { radarRange, yAxis } = sim.settings;
  const others = othersIn(frame).filter(({ state }) => state !== 'destroyed');
  if (!others.length || !radarRange || !sim.view.craft.located) return;
  const own = sim.craft;
  const dangers = new Map(craft.dangers.map(({ obstacle, tcpa }) => [obstacle.id, tcpa]));
  const pixelsToUnit = (SCOPE * dial.radius) / radarRange;
  const seconds = vectorSeconds(frame, 2 * pixelsToUnit);
  const size = Math.max(3.5, dial.radius * 0.04);
  const onDial = ({ x, y }: Point) =>
    dial.at(bearingOf(x, y, yAxis), SCOPE * Math.min(1, Math.hypot(x, y) / radarRange));

  for (const other of others) {
    const { id, vx, vy, speed, heading, radius } = other;
    const { distance, bearing } = sightIn(sim.view.space, own, other);
    const [place, tcpa] = [towards({ x: 0, y: 0 }, bearing, distance, yAxis), dangers.get(id)];
    const isInRange = distance - radius <= radarRange;
    if (!isInRange && tcpa === undefined && id !== chosenId && !other.distress) continue;
    const [at, color] = [onDial(place), colorOfOther(frame, other)];
    if (tcpa) {
      // The dial moves with the craft, so this is where the other will be seen then.
      const closest = onDial({
        x: place.x + (vx - own.vx) * tcpa,
        y: place.y + (vy - own.vy) * tcpa,
      });
      line(frame, { stroke: theme.alert, dash: [1, 4] }, at, closest);
      circle(frame, { stroke: theme.alert, width: 1.25 }, closest, size * 0.6);
    }
    const ahead = towards(at, bearingOf(vx, vy, yAxis) - dial.up, speed * seconds * pixelsToUnit);
    if (speed) line(frame, { stroke: color, alpha: 0.7 }, at, ahead);
    if (other.distress) paintDistress(frame, at, size);
    else
      paintHull(frame, other, at, heading - dial.up, size, { isHollow: !isInRange || other.stale });
    paintEmphasis(frame, id, tcpa !== undefined, at, size * 0.8);
  }
}

addOn<CompassSocket>('radar-compass', () => {
  const layer = new StillLayer();
  return {
    paintTargets(frame, dial) {
      const { sim, chosenId, calm } = frame;
      if (calm || sim.view.fleet.length < MANY) return paintTargets(frame, dial);
      // Ships are plotted a few times a second, and the dial is painted far more often.
      layer.paint(frame, [sim, sim.view.revision, dial.up, chosenId], (on) =>
        paintTargets(on, dial),
      );
    },
  };
});
