/** A square that is clipped to a disc. */
export const CLIPPED = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <clipPath id="c"><circle cx="50" cy="50" r="30"/></clipPath>
  <rect id="pond" x="20" y="20" width="60" height="60" clip-path="url(#c)"/></svg>`;

export const CLIPPED_URL = `data:image/svg+xml,${encodeURIComponent(CLIPPED)}`;

/** Waits for that drawing to load in a map, and tells whether it was cut. */
export async function cutsCorner(page, selector = 'nav-map') {
  const map = await page.waitForSelector(selector);
  await page.waitForFunction(({ sim }) => sim?.solidAt(50, 50), { polling: 20 }, map);
  return map.evaluate(({ sim }) => !sim.solidAt(22, 22));
}
