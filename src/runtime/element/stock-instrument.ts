import { Instrument } from './instrument.js';
import { LOOK_READERS } from './look.js';
import { setting } from './setting.js';

/** One of the four instruments. Settings that came after `Instrument` was released go here, where they can clash with no page's subclass. */
export abstract class StockInstrument extends Instrument {
  /** Its look. With `auto` it has its world's. */
  @setting(LOOK_READERS.theme) theme: 'auto' | 'paper' | 'phosphor' | 'night' = 'auto';
  /** What to leave out: any of `frame`, `buttons`, `grid`, `scale`, `labels`, `waypoints`, `craft` and `chart`. */
  @setting(LOOK_READERS.without) without = '';
}
