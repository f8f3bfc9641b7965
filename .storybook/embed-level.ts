import floorPlan from '../demo/floor-plan.svg?raw';

/** Escapes only what an address cannot hold, so that the drawing can still be read and edited. */
const EMBEDDED = `data:image/svg+xml,${floorPlan.trim().replace(/[%#]/g, encodeURIComponent)}`;

/**
 * Writes the stories' level file into each `src` that names it. A copy has no such file beside it,
 * and a page opened from disk could not read one.
 */
export function embedLevel(content: ParentNode) {
  for (const tag of content.querySelectorAll(':is(nav-obstacle, nav-zone, nav-mark)[src]')) {
    if (/^(\.?\/)?floor-plan\.svg$/.test(tag.getAttribute('src') ?? ''))
      tag.setAttribute('src', EMBEDDED);
  }
}
