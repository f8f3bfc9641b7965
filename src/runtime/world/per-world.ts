import type { World } from './world.js';

/** Gives the function that finds a world's one instance of something, making it if need be. */
export function perWorld<T>(create: (world: World) => T): (world: World) => T {
  const instances = new WeakMap<World, T>();
  return (world) => {
    if (!instances.has(world)) instances.set(world, create(world));
    return instances.get(world) as T;
  };
}
