import { ContextProvider } from '@lit/context';
import { css } from 'lit';
import type { CSSResultGroup } from 'lit';
import { addTagObstacles } from '../../api/hosting.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import type { CraftFrame } from '../../draw/frame.js';
import { DEPTHS } from '../../draw/scene.js';
import type { Depth, Layers } from '../../draw/scene.js';
import type { Viewport } from '../../draw/viewport.js';
import { clamp } from '../../geometry/angles.js';
import { LabelRoom } from '../canvas/label-room.js';
import type { World } from '../world/world.js';
import type { AddOns, Socket } from './add-ons.js';
import { worldContext } from './connection.js';
import { Instrument } from './instrument.js';
import type { InstrumentAddOn } from './instrument.js';
import { registryOf } from './registry.js';
import { setting, TEXT } from './setting.js';
import { ShapeSource } from './shape-source.js';

/** A world that is taller or wider than this gets bands, or its map would be unusable. */
const [TALLEST, WIDEST] = [1 / 4, 8];

/** The shape of a canvas that shows the whole of a world. */
export const aspectOf = ({ settings }: Viewpoint) =>
  clamp(settings.width / settings.height, TALLEST, WIDEST);

export interface SceneAddOn extends InstrumentAddOn {
  readonly layers?: Layers;
}

export type SceneSocket = Socket<'scene', SceneInstrument, SceneAddOn>;

/** An instrument that shows the whole world, and so may carry obstacles and waypoints. */
export abstract class SceneInstrument extends Instrument {
  static override styles: CSSResultGroup = [
    Instrument.styles,
    css`
      :host {
        --_width: 480px;
        --_growth: calc(8px + 100cqi / 120);
        --_tallest: 6.5cqh;
      }
      .stage {
        aspect-ratio: 16/9;
      }
      .panel {
        flex: none;
        padding: 0.75em 1.1em;
        border-top: 1px solid var(--_grid);
      }
    `,
  ];
  /** @internal */
  static override sockets = [...Instrument.sockets, 'scene'];

  /** Shape text: obstacles that this tag brings to its world. */
  @setting(TEXT) obstacles: string | undefined = undefined;

  /** @internal */
  declare readonly addOns: AddOns<SceneAddOn>;
  #isMuted = false;
  readonly #labelRoom = new LabelRoom(this);
  readonly #shapes = new ShapeSource(this, addTagObstacles);
  /** Its children follow it, also when it has a `for`. */
  readonly #provider = new ContextProvider(this, { context: worldContext });

  /** Whether the visitor has silenced `sound`. */
  get muted(): boolean {
    return this.#isMuted;
  }

  set muted(muted: boolean) {
    this.#isMuted = muted;
    this.requestUpdate();
  }

  /** @internal Paints its own layers and its features', apart from those at the hidden depths. */
  protected paintLayers(frame: CraftFrame, viewport: Viewport, own: Layers, hidden: Depth[]): void {
    const sheet = {
      frame,
      viewport,
      labels: this.#labelRoom.labelsFor(frame),
      craftLayer: own.craft,
    };
    const sets = [own, ...this.addOns.list.flatMap(({ layers }) => layers ?? [])];
    for (const depth of DEPTHS) {
      if (hidden.includes(depth)) continue;
      for (const { [depth]: layer } of sets) if (layer) layer(sheet);
    }
  }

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
