import { ownColor } from '../../draw/colors.js';
import type { CraftFrame } from '../../draw/frame.js';
import { Names } from '../../draw/names.js';
import { clipped } from '../../draw/scene.js';
import { boxOnScreen, foldsOf } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { WallPainter } from '../../draw/wall-painter.js';
import { DOT } from '../../draw/wall-path.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { boundsOf } from '../../sim/obstacles/body.js';
import type { Wall } from '../../sim/obstacles/body.js';

const isPoint = ({ lines, radius }: Wall) => !radius && lines[0]?.length === 2;
const isDrawn = ({ secret, obstacle }: Wall) => !secret && !obstacle.image;

/** Marks that are pictures. They lie under all else. */
function paintPictures(frame: CraftFrame, viewport: Viewport): void {
  for (const mark of frame.sim.view.marks) {
    const picture = mark.obstacle.image && !mark.secret && frame.picture(mark.obstacle.image);
    if (!picture) continue;
    for (const copy of foldsOf(frame, viewport)) {
      const { x, y, width, height } = boxOnScreen(copy, boundsOf(mark));
      const isInView = x < frame.width && y < frame.height && x + width > 0 && y + height > 0;
      if (isInView) frame.context.drawImage(picture, x, y, width, height);
    }
  }
}

function paintMarks(frame: CraftFrame, viewport: Viewport): void {
  const { theme, sim } = frame;
  const painter = new WallPainter(frame, viewport, sim.view.marks.filter(isDrawn));
  const colorOf = ({ color }: Wall) => ownColor(frame, color) ?? theme.muted;
  painter.fill((mark) => mark.fill === 'solid' && { fill: colorOf(mark), alpha: 0.12 });
  painter.stroke((mark) => {
    const least = (isPoint(mark) ? DOT * 0.7 : 1.25) * theme.lineWidth;
    return { stroke: colorOf(mark), pixels: Math.max(least, 2 * mark.radius * viewport.scale) };
  });
}

addOn<SceneSocket>('scene', () => {
  const names = new Names();
  const paint = clipped(({ frame, viewport }) => paintMarks(frame, viewport));
  return {
    layers: {
      pictures: ({ frame, viewport }) => paintPictures(frame, viewport),
      marks: (sheet) => sheet.frame.sim.view.marks.length && paint(sheet),
      markNames: ({ frame, viewport, labels }) =>
        names.paint(frame, viewport, labels, frame.sim.view.marks),
    },
  };
});
