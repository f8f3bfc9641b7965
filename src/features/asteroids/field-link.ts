import type { NavElement } from '../../runtime/element/nav-element.js';
import type { World } from '../../runtime/world/world.js';
import type { FieldOptions } from '../../sim/types.js';
import type { GameOptions } from '../games/rules/game-state.js';
import type { addGame, Game } from '../games/rules/game.js';
import { addField } from './rules/add-field.js';
import type { AsteroidGroup } from './rules/group.js';

type Host = NavElement &
  FieldOptions & {
    game: boolean;
    lives: number;
    waves: number;
    addOns: { get(key: 'addGame'): typeof addGame | undefined };
  };

const optionsOf = ({ count, speed, asteroidRadius, harmless }: Host) => ({
  count,
  speed,
  asteroidRadius,
  harmless,
});

const fieldOptionsOf = (host: Host): FieldOptions => ({
  ...optionsOf(host),
  max: host.max,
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
    if (host.game && world.sim.view.activity) {
      // A field that has just left may still be about to take its game away.
      queueMicrotask(() => this.#tryGameAgain(world));
      return;
    }
    this.#world = world;
    world.edit(() => {
      if (host.game) this.game = host.addOns.get('addGame')?.(world.sim, gameOptionsOf(host));
      else this.field = addField(world.sim, fieldOptionsOf(host));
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
    if (!world.sim.view.activity) this.attach();
    else host.report({ attribute: 'game', value: true, message: 'its world already has a game' });
  }
}
