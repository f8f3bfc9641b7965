import type { Instrument } from '../../../runtime/element/instrument.js';

/** What tools know of their map. */
export interface MapHost extends Instrument {
  readonly camera: 'fit' | 'follow' | 'free';
  /** Whether the visitor may pan and zoom. */
  readonly pans: boolean;
  readonly explain: boolean;
  readonly blind: boolean;
  readonly clickAction: 'auto' | 'place' | 'goto' | 'none';
}
