import type { Depth } from '../../draw/scene.js';
import type { MapSocket, NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn, MapMode } from '../../elements/nav-map/socket.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { Shell } from '../../runtime/element/shell.js';
import { addWords } from '../../runtime/speech/language.js';
import type { World } from '../../runtime/world/world.js';
import { Trail } from '../trail/trail.js';
import { DIVE_WORDS, DiveTool } from './dive-screen.js';
import type { DiveHandle } from './rules/dive.js';

import './contest.js';

/** All that would give the craft's place away, until the dive is over. */
const OF_ITS_PLACE: Depth[] = ['trail', 'bodies', 'shots', 'others', 'figure', 'berth', 'craft'];
const OF_ITS_SENSES: Depth[] = ['route', 'contacts', 'beams', 'impact'];

/** With `blind`, a map hides the craft, and keeps its whole route to reveal at the end. */
class Blindness implements MapAddOn {
  readonly precedence = 3;
  readonly #trail = new Trail();
  readonly layers = { trail: this.#trail.layer };
  #tool: DiveTool | undefined;
  readonly #map: NavMap;

  constructor(map: NavMap) {
    this.#map = map;
  }

  get dive(): DiveHandle | undefined {
    return this.#tool?.handle;
  }

  get #statedLives(): number | undefined {
    return this.#map.states('lives') ? this.#map.lives : undefined;
  }

  get #hidesCraft(): boolean {
    return !!this.#tool && !this.#tool.ended && !this.#map.isModal;
  }

  join(world: World, onLeave: OnLeave): void {
    this.#trail.join(world, onLeave);
    this.#enter(world);
    onLeave(() => this.#leave(true));
    onLeave(
      world.sim.on('change', () => {
        const craft = this.#hidesCraft && this.#map.surface.craft;
        if (craft) this.#trail.record(world, craft, Infinity);
      }),
    );
  }

  settingChanged(name: string): void {
    const { world } = this.#map;
    if (name === 'blind' || name === 'craftId') this.#trail.clear();
    if (name === 'lives') this.#tool?.setLives(this.#statedLives);
    if (name !== 'blind') return;
    this.#leave(false);
    if (world) this.#enter(world);
  }

  mode(): MapMode | false {
    if (!this.#tool || this.#map.isModal) return false;
    // A pilot steers blind by coordinates.
    return { hides: [...OF_ITS_SENSES, ...(this.#hidesCraft ? OF_ITS_PLACE : [])], hasAxes: true };
  }

  shell(): Shell {
    return this.#tool?.shell() ?? {};
  }

  onKeyDown(event: KeyboardEvent): boolean {
    return !!this.#tool?.onKeyDown(event);
  }

  #enter(world: World): void {
    if (this.#map.blind)
      this.#tool = new DiveTool(this.#map, world, this.#statedLives, () => this.#trail.clear());
  }

  #leave(mayReturn: boolean): void {
    this.#tool?.leave(mayReturn);
    this.#tool = undefined;
  }
}

addWords(DIVE_WORDS);
addOn<MapSocket>('nav-map', (map) => new Blindness(map));
