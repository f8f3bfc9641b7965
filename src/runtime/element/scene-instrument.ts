import { ContextProvider } from '@lit/context';
import { css } from 'lit';
import type { CSSResultGroup } from 'lit';
import type { World } from '../world/world.js';
import { worldContext } from './connection.js';
import { Instrument } from './instrument.js';
import { registryOf } from './registry.js';
import { setting, TEXT } from './setting.js';
import { ShapeSource } from './shape-source.js';

/** An instrument that shows the whole world, and so may carry obstacles and waypoints. */
export abstract class SceneInstrument extends Instrument {
  static override styles: CSSResultGroup = [
    Instrument.styles,
    css`
      :host {
        --_width: 480px;
      }
      .stage {
        aspect-ratio: 16/9;
      }
    `,
  ];

  /** Shape text: obstacles that this tag brings to its world. */
  @setting(TEXT) obstacles: string | undefined = undefined;

  readonly #shapes = new ShapeSource(this);
  /** Its children follow it, also when it has a `for`. */
  readonly #provider = new ContextProvider(this, { context: worldContext });

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    onLeave(this.#shapes.join(world));
  }

  protected override worldChanged(): void {
    super.worldChanged();
    this.#provider.setValue(this.world);
    registryOf(this.ownerDocument).resolveInside(this);
  }

  protected override settingChanged(name: string): void {
    if (name === 'obstacles') this.#shapes.setText(this.obstacles);
    super.settingChanged(name);
  }
}
