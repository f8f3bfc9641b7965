import { canvasOf } from './page.js';

/** The side of the square of pixels that is searched, as a thin line may fall between two rows. */
const SIDE = 3;

/**
 * Whether the canvas shows a trail at a point of the world. The map must have
 * `--nav-accent: #f0f`. A trail is see-through, so any tinge of that counts.
 */
export function showsTrailAt(map, x, y) {
  const canvas = canvasOf(map);
  const [box, at] = [canvas.getBoundingClientRect(), map.toClient(x, y)];
  const [left, top] = [at.x - box.x, at.y - box.y].map((along) =>
    Math.round((along * canvas.width) / box.width - SIDE / 2),
  );
  const { data } = canvas.getContext('2d').getImageData(left, top, SIDE, SIDE);
  for (let i = 0; i < data.length; i += 4) {
    const [red, green, blue, alpha] = data.subarray(i, i + 4);
    if (alpha > 50 && Math.min(red, blue) > green + 50) return true;
  }
  return false;
}
