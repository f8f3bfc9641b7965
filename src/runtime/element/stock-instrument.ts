import type { Frame } from '../../draw/frame.js';
import { viewpointOf } from '../../sim/index.js';
import type { Simulation } from '../../sim/index.js';
import { Instrument } from './instrument.js';
import { LOOK_READERS } from './look.js';
import { craftReference } from './references.js';
import type { Reference } from './references.js';
import { setting } from './setting.js';

/** One of the four instruments. Settings that came after `Instrument` was released go here, where they can clash with no page's subclass. */
export abstract class StockInstrument extends Instrument {
  /** Its look. With `auto` it has its world's. */
  @setting(LOOK_READERS.theme) theme: 'auto' | 'paper' | 'phosphor' | 'night' = 'auto';
  /** What to leave out: any of `frame`, `buttons`, `grid`, `scale`, `labels`, `waypoints`, `craft`, `chart` and `sensors`. */
  @setting(LOOK_READERS.without) without = '';
  /** The id of the craft that it shows and steers. By default it is the main one. */
  @setting(LOOK_READERS.craftId) craftId: string | undefined = undefined;

  /** @internal */
  protected override get references(): Reference[] {
    return craftReference('craft-id', this.craftId);
  }

  /** @internal The world as its craft has it. */
  get viewpoint(): Simulation | undefined {
    const { craft } = this.surface;
    return craft && viewpointOf(craft);
  }

  /** @internal Painters then take its craft for the only one that there is. */
  protected seenFromCraft(frame: Frame): Frame {
    return { ...frame, sim: viewpointOf(frame.craft) };
  }
}
