/** Past any of these the caller gets an error, and the world stays as it was. */
export const LIMITS = {
  /** Size of any coordinate, length or move. Doubles still resolve 1e-7 of a unit here. */
  coordinate: 1e9,
  /** Vertices in one world, one shape text or one file. */
  vertices: 5e6,
  /** Asteroids in one field. */
  asteroids: 1e5,
  /** Craft in one world, and sensors on one craft. */
  craft: 5000,
  sensors: 3600,
  /** Zones in one world, and marks. */
  zones: 1e5,
  marks: 1e5,
  /** Units or degrees per second. */
  speed: 1e7,
  /** Characters of shape text. */
  text: 1e7,
} as const;

export const inRange = (coordinate: number) => Math.abs(coordinate) <= LIMITS.coordinate;
