import type { Viewpoint } from '../../api/viewpoint.js';
import { paintContacts } from '../../draw/contacts.js';
import { craftPixels, paintCraft, paintCraftPointer } from '../../draw/craft.js';
import type { CraftStyle } from '../../draw/craft.js';
import { clipped } from '../../draw/scene.js';
import type { Layer } from '../../draw/scene.js';
import { isShown, nearestShown } from '../../draw/secrets.js';
import { insideWorld, toScreen } from '../../draw/viewport.js';
import type { Contact } from '../../sim/types.js';

const MOST_CONTACT_LINES = 200;

/** Those in range if `all` are wanted, and in any case the nearest, however far. */
function contactsOf(sim: Viewpoint, all: boolean, range: number): Contact[] {
  const { craft, view } = sim;
  if (!view.craft.located) return [];
  const inRange = all ? sim.within(craft.x, craft.y, range).filter(isShown) : [];
  if (inRange.length) return inRange.slice(0, MOST_CONTACT_LINES);
  const nearest = nearestShown(sim, craft);
  return nearest ? [nearest] : [];
}

export const contactsLayer = (all: boolean, range: number) =>
  clipped(({ frame, viewport }) =>
    paintContacts(frame, viewport, contactsOf(frame.sim, all, range), range),
  );

/** Keeps labels off the craft, which is painted after them. */
export const berthLayer: Layer = ({ frame, viewport, labels }) =>
  labels.reserve(
    toScreen(viewport, frame.pose),
    2 * craftPixels(frame, viewport) + 12 * frame.theme.unit,
  );

export const craftLayer =
  (style: CraftStyle): Layer =>
  ({ frame, viewport }) => {
    insideWorld(frame, viewport, () => paintCraft(frame, viewport, style));
    paintCraftPointer(frame, viewport);
  };
