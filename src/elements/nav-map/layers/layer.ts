import type { Frame } from '../../../draw/frame.js';
import type { Labels } from '../../../draw/labels.js';
import type { Viewport } from '../../../draw/viewport.js';

/** What one frame of the map is painted with. */
export interface Sheet {
  frame: Frame;
  viewport: Viewport;
  /** Shared by all layers. An earlier layer's labels have the first pick of the room. */
  labels: Labels;
}

/** One thing that the map shows. It paints over the layers before it. */
export type Layer = (sheet: Sheet) => void;
