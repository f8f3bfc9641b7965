import { ownColor } from '../../draw/colors.js';
import type { CraftFrame } from '../../draw/frame.js';
import { line } from '../../draw/pen.js';
import { clipped } from '../../draw/scene.js';
import { eachCopy, scaleDown } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import { gameIn } from './rules/game-in.js';
import type { Shot } from './rules/saved-game.js';

/** A shot is drawn as the way that it goes in this share of a step. */
const SHOT_LENGTH = 0.7;

function styleOf(frame: CraftFrame, { craftId }: Shot) {
  const { theme, sim, craft } = frame;
  const { color, harmful, fires } = craft.craftById(craftId ?? sim.view.fleet[0].id)?.options ?? {};
  const usual = harmful || fires ? theme.alert : theme.craft;
  // An aimed shot is slow, and so it is short.
  return { stroke: ownColor(frame, color) ?? usual, width: fires ? 3.5 : 2, glows: true };
}

function paintShots(frame: CraftFrame, viewport: Viewport): void {
  const [back, tail] = [(1 - frame.blend) / STEPS_PER_SECOND, SHOT_LENGTH / STEPS_PER_SECOND];
  for (const shot of gameIn(frame.sim)?.shots.list ?? []) {
    const { x, y, vx, vy } = shot;
    const [dx, dy] = [vx * tail * viewport.scale, vy * tail * scaleDown(viewport)];
    eachCopy(frame, viewport, { x: x - vx * back, y: y - vy * back }, Math.hypot(dx, dy), (at) =>
      line(frame, styleOf(frame, shot), at, { x: at.x - dx, y: at.y - dy }),
    );
  }
}

addOn<SceneSocket>('scene', () => ({
  layers: {
    shots: clipped(({ frame, viewport }) => paintShots(frame, viewport)),
  },
}));
