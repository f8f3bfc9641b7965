/** Providers come before the tags that look for them, so that each joins its world only once. */
export const TAGS = {
  'nav-sim': async () => (await import('../elements/nav-sim/nav-sim.js')).NavSim,
  'nav-map': async () => (await import('../elements/nav-map/nav-map.js')).NavMap,
  'asteroid-field': async () =>
    (await import('../features/asteroids/asteroid-field.js')).AsteroidField,
  'radar-compass': async () =>
    (await import('../elements/radar-compass/radar-compass.js')).RadarCompass,
  'collision-readout': async () =>
    (await import('../elements/collision-readout/collision-readout.js')).CollisionReadout,
  'nav-obstacle': async () =>
    (await import('../elements/nav-obstacle/nav-obstacle.js')).NavObstacle,
  'nav-craft': async () => (await import('../elements/nav-craft/nav-craft.js')).NavCraft,
  'nav-zone': async () => (await import('../features/zones/nav-zone.js')).NavZone,
  'nav-mark': async () => (await import('../features/marks/nav-mark.js')).NavMark,
  'nav-controls': async () =>
    (await import('../elements/nav-controls/nav-controls.js')).NavControls,
  'nav-feed': async () => (await import('../features/feeds/nav-feed.js')).NavFeed,
  'nav-waypoint': async () => (await import('../features/waypoints/nav-waypoint.js')).NavWaypoint,
};

export type TagName = keyof typeof TAGS;

export const TAG_NAMES = Object.keys(TAGS) as TagName[];
