import { craftColor } from '../../draw/colors.js';
import type { CraftFrame } from '../../draw/frame.js';
import { line } from '../../draw/pen.js';
import { clipped } from '../../draw/scene.js';
import { eachCopy, scaleDown } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import type { Shot } from './rules/game-state.js';
import { shotsIn } from './rules/shots-in.js';

/** A shot is drawn as the way that it goes in this share of a step. */
const SHOT_LENGTH = 0.7;

function paintShots(frame: CraftFrame, viewport: Viewport, shots: readonly Shot[]): void {
  const style = { stroke: craftColor(frame), width: 2, glows: true };
  const [back, tail] = [(1 - frame.blend) / STEPS_PER_SECOND, SHOT_LENGTH / STEPS_PER_SECOND];
  for (const { x, y, vx, vy } of shots) {
    const [dx, dy] = [vx * tail * viewport.scale, vy * tail * scaleDown(viewport)];
    eachCopy(frame, viewport, { x: x - vx * back, y: y - vy * back }, Math.hypot(dx, dy), (at) =>
      line(frame, style, at, { x: at.x - dx, y: at.y - dy }),
    );
  }
}

addOn<SceneSocket>('scene', () => ({
  layers: {
    shots: clipped(({ frame, viewport }) => paintShots(frame, viewport, shotsIn(frame.sim))),
  },
}));
