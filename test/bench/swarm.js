import { seeded } from '../unit/support/seeded.js';

export const RADIUS = 16;
const SPEED = 60;

/** Small asteroids in a square of side 120·√count, clear of each other and of the edges. */
export function swarm(count) {
  const random = seeded(4);
  const side = 120 * Math.sqrt(count);
  const asteroids = [];
  while (asteroids.length < count) {
    const [x, y, angle] = [random(20, side - 20), random(20, side - 20), random(0, 2 * Math.PI)];
    if (asteroids.some((other) => (other.x - x) ** 2 + (other.y - y) ** 2 < 4 * RADIUS ** 2))
      continue;
    asteroids.push({ x, y, vx: SPEED * Math.cos(angle), vy: SPEED * Math.sin(angle), size: 1 });
  }
  return { side, asteroids };
}

/** Puts a swarm into a simulation as a field of bouncing asteroids. */
export function release(sim, { side, asteroids }) {
  sim.configure({ width: side, height: side });
  const field = sim.addAsteroids({ count: 0, max: asteroids.length, collisions: 'bounce' });
  for (const asteroid of asteroids) field.spawn(asteroid);
  return field;
}
