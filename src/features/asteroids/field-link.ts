import { clamp } from '../../geometry/angles.js';
import { LIMITS } from '../../geometry/limits.js';
import type { AddOn, AddOns } from '../../runtime/element/add-ons.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import type { World } from '../../runtime/world/world.js';
import type { FieldOptions } from '../../sim/types.js';
import type { addGame, Game } from '../games/rules/add-game.js';
import { gameIn } from '../games/rules/game-in.js';
import type { GameOptions } from '../games/rules/waves.js';
import { addField } from './rules/add-field.js';
import type { Placement } from './rules/asteroid.js';
import type { AsteroidGroup } from './rules/group.js';

/** The `<nav-asteroid>` tags of one field. */
export interface PlacedAsteroids {
  /** Whether it has any, in this level or another. */
  readonly exist: boolean;
  /** How many asteroids they can come to. */
  readonly room: number;
  list(): Placement[];
}

interface Host extends NavElement, FieldOptions {
  readonly game: boolean;
  readonly lives: number;
  readonly waves: number;
  readonly addOns: AddOns<AddOn & { addGame?: typeof addGame; placed?: PlacedAsteroids }>;
}

/** A field with placed asteroids adds none of its own, unless it is asked to. */
const countOf = (host: Host) =>
  host.addOns.get('placed')?.exist && !host.states('count') ? 0 : host.count;

function maxOf(host: Host): number {
  const room = host.addOns.get('placed')?.room;
  if (!room || host.states('max')) return host.max;
  return clamp(room + 2 * countOf(host), host.max, LIMITS.asteroids);
}

const optionsOf = (host: Host) => ({
  count: countOf(host),
  speed: host.speed,
  asteroidRadius: host.asteroidRadius,
  harmless: host.harmless,
});

const fieldOptionsOf = (host: Host): FieldOptions => ({
  ...optionsOf(host),
  max: maxOf(host),
  collisions: host.collisions,
});

const gameOptionsOf = (host: Host): GameOptions => ({
  ...optionsOf(host),
  lives: host.lives,
  waves: host.waves,
  collisions: host.collisions === 'pass' ? 'pass' : 'bounce',
});

/** Keeps a plain field, or a game, in a tag's world for as long as the tag asks for one. */
export class FieldLink {
  field: AsteroidGroup | undefined;
  game: Game | undefined;
  /** The world that has the field or the game. */
  #world: World | undefined;
  readonly #host: Host;
  readonly #onDetach: () => void;

  constructor(host: Host, onDetach: () => void) {
    this.#host = host;
    this.#onDetach = onDetach;
  }

  /** Call it when the tag's world may have changed. */
  attach(): void {
    const host = this.#host;
    const { world } = host;
    if (world === this.#world && host.game === !!this.game) return;
    this.#detach();
    if (!world) return;
    if (host.game && gameIn(world.sim)?.waves) {
      // A field that has just left may still be about to take its game away.
      queueMicrotask(() => this.#tryGameAgain(world));
      return;
    }
    this.#world = world;
    world.edit(() => {
      if (host.game) this.game = host.addOns.get('addGame')?.(world.sim, gameOptionsOf(host));
      else this.field = addField(world.sim, fieldOptionsOf(host));
      const field = (this.game ?? this.field)?.field;
      if (field) field.placements = () => host.addOns.get('placed')?.list() ?? [];
    });
  }

  optionsChanged(): void {
    this.attach();
    this.#world?.edit(() => {
      this.field?.configure(fieldOptionsOf(this.#host));
      this.game?.configure(gameOptionsOf(this.#host));
    });
  }

  #detach(): void {
    const [world, attached] = [this.#world, this.game ?? this.field];
    this.#world = this.game = this.field = undefined;
    this.#onDetach();
    world?.edit(() => attached?.remove());
  }

  #tryGameAgain(world: World): void {
    const host = this.#host;
    if (!host.game || host.world !== world || this.#world) return;
    if (!gameIn(world.sim)?.waves) this.attach();
    else host.report({ attribute: 'game', value: true, message: 'its world already has a game' });
  }
}
