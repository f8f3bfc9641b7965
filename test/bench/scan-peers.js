// Each peer's `scan(x, y)` gives the distance along each ray to the first segment, or the range.
// The directions are worked out beforehand, while navdeck turns each with the craft's heading.
import RAPIER from '@dimforge/rapier2d-compat';
import { DynamicTree } from 'planck';

await RAPIER.init();

/** `cast(ray)` gives a distance, or a negative number for none. */
function rapierScan(tuning, { directions, range }, cast) {
  const ray = new RAPIER.Ray();
  const scan = (x, y) => {
    ray.origin = { x, y };
    return directions.map((direction) => {
      ray.dir = direction;
      const distance = cast(ray);
      return distance < 0 ? range : distance;
    });
  };
  return { library: 'rapier', tuning, scan, float32: true };
}

function rapierPolyline(segments, rays) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const indices = Uint32Array.from({ length: segments.length / 2 }, (_, i) => i);
  const collider = world.createCollider(
    RAPIER.ColliderDesc.polyline(Float32Array.from(segments), indices),
  );
  const cast = (ray) => collider.castRay(ray, rays.range, false) ?? -1;
  return rapierScan('castRay on one polyline', rays, cast);
}

function rapierWorld(s, rays) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (let i = 0; i < s.length; i += 4) {
    world.createCollider(
      RAPIER.ColliderDesc.segment({ x: s[i], y: s[i + 1] }, { x: s[i + 2], y: s[i + 3] }),
    );
  }
  // A step builds its index.
  world.step();
  const cast = (ray) => world.castRay(ray, rays.range, false)?.timeOfImpact ?? -1;
  return rapierScan('castRay on a collider for each segment', rays, cast);
}

function planck(s, { directions, range }) {
  const tree = new DynamicTree();
  for (let i = 0; i < s.length; i += 4) {
    const corner = (pick) => ({ x: pick(s[i], s[i + 2]), y: pick(s[i + 1], s[i + 3]) });
    tree.createProxy({ lowerBound: corner(Math.min), upperBound: corner(Math.max) }, i);
  }
  let nearest = 1;
  // The share that it gives back shortens the ray for the rest of the search.
  const visit = ({ p1, p2 }, proxy) => {
    const i = tree.getUserData(proxy);
    const dx = p2.x - p1.x;
    const dy = p2.y - p1.y;
    const ex = s[i + 2] - s[i];
    const ey = s[i + 3] - s[i + 1];
    const ax = s[i] - p1.x;
    const ay = s[i + 1] - p1.y;
    const share = (ax * ey - ay * ex) / (dx * ey - dy * ex);
    const along = (ax * dy - ay * dx) / (dx * ey - dy * ex);
    if (share >= 0 && share < nearest && along >= 0 && along <= 1) nearest = share;
    return nearest;
  };
  const scan = (x, y) =>
    directions.map((direction) => {
      const p2 = { x: x + direction.x * range, y: y + direction.y * range };
      nearest = 1;
      tree.rayCast({ p1: { x, y }, p2, maxFraction: 1 }, visit);
      return nearest * range;
    });
  return { library: 'planck', tuning: 'rayCast on its bare tree', scan };
}

/** Every tuning of every peer. `rays` has their unit `directions` and their `range`. */
export const scanPeers = (segments, rays) =>
  [rapierPolyline, rapierWorld, planck].map((peer) => peer(segments, rays));
