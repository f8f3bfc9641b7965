import type { Depth } from '../../draw/scene.js';
import type { MapSocket, NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn, MapMode } from '../../elements/nav-map/socket.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { Shell } from '../../runtime/element/shell.js';
import { addWords } from '../../runtime/speech/language.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { Trail } from '../trail/trail.js';
import { DIVE_WORDS, DiveLog } from './dive-log.js';
import type { Genre } from './genre.js';
import { Dive } from './rules/dive.js';
import type { DiveHandle } from './rules/handle.js';
import { rulesOf } from './rules/hosting.js';

import './feature.js';

/** All that would give the craft's place away, until the dive is over. */
const OF_ITS_PLACE: Depth[] = ['trail', 'bodies', 'shots', 'others', 'figure', 'berth', 'craft'];
const OF_ITS_SENSES: Depth[] = ['route', 'contacts', 'beams', 'impact'];

/** Gives the function that keeps a world's dive for as long as any of its maps is blind. */
const diveKeeperOf = perWorld((world) => {
  const maps = new Set<NavMap>();
  return (map: NavMap) => {
    if (map.blind && map.world === world) maps.add(map);
    else maps.delete(map);
    const { dive } = rulesOf(world.sim);
    const lives = [...maps].findLast((each) => each.states('lives'))?.lives;
    world.edit(() => (maps.size ? (dive ?? new Dive(world.sim)).setLives(lives) : dive?.remove()));
  };
});

/** With `blind`, a map hides the craft, and keeps its whole route to reveal at the end. */
class Blindness implements MapAddOn {
  readonly precedence = 3;
  readonly #trail = new Trail();
  readonly layers = { trail: this.#trail.layer };
  #log: DiveLog | undefined;
  readonly #map: NavMap;

  constructor(map: NavMap) {
    this.#map = map;
  }

  get genre(): Genre | undefined {
    return this.#log?.game && this.#log;
  }

  get dive(): DiveHandle | undefined {
    const { world, blind } = this.#map;
    if (!world || !blind) return undefined;
    const { handle } = rulesOf(world.sim);
    return {
      get status() {
        return handle.status;
      },
      start() {
        world.paused = false;
        handle.start();
      },
    };
  }

  get #hidesCraft(): boolean {
    return this.#map.blind && !this.#log?.game?.ended && !this.#map.isModal;
  }

  join(world: World, onLeave: OnLeave): void {
    const map = this.#map;
    this.#trail.join(world, onLeave);
    this.#log = new DiveLog(map, world, onLeave);
    if (map.blind) diveKeeperOf(world)(map);
    onLeave(() => {
      this.#log = undefined;
      // The dive lasts a moment longer, in case its map is only being moved.
      if (map.blind) queueMicrotask(() => diveKeeperOf(world)(map));
    });
    onLeave(
      world.sim.on('change', () => {
        const craft = this.#hidesCraft && map.surface.craft;
        if (craft) this.#trail.record(world, craft, Infinity);
      }),
    );
  }

  settingChanged(name: string): void {
    const { world, blind } = this.#map;
    if (name === 'blind' || name === 'craftId') this.#trail.clear();
    if (world && (name === 'blind' || (blind && name === 'lives'))) diveKeeperOf(world)(this.#map);
  }

  mode(): MapMode | false {
    if (!this.#map.blind || this.#map.isModal) return false;
    // A pilot steers blind by coordinates.
    return { hides: [...OF_ITS_SENSES, ...(this.#hidesCraft ? OF_ITS_PLACE : [])], hasAxes: true };
  }

  shell(): Shell {
    return this.#log?.shell() ?? {};
  }

  onKeyDown(event: KeyboardEvent): boolean {
    return !!this.#log?.onKeyDown(event);
  }
}

addWords(DIVE_WORDS);
addOn<MapSocket>('nav-map', (map) => new Blindness(map));
