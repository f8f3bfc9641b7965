import type { CraftFrame } from './frame.js';
import type { Labels } from './labels.js';
import { insideWorld } from './viewport.js';
import type { Viewport } from './viewport.js';

/** What one frame of a map or a field is painted with. */
export interface Sheet {
  frame: CraftFrame;
  viewport: Viewport;
  /** Shared by all layers. An earlier layer's labels have the first pick of the room. */
  labels: Labels;
  /** The layer that paints the frame's craft. */
  craftLayer?: Layer | false | undefined;
}

/** One thing that a scene shows. It paints over the layers before it. */
export type Layer = (sheet: Sheet) => void;

/** The depths at which a layer can lie, from the bottom up. */
export const DEPTHS = [
  'basemap',
  'pictures',
  'walls',
  'areas',
  'marks',
  'scale',
  'trail',
  'bodies',
  'shots',
  'route',
  'berth',
  'handles',
  'contacts',
  'figure',
  'beams',
  'others',
  'impact',
  'goals',
  'axes',
  'areaNames',
  'markNames',
  'wallNames',
  'craft',
  'annotations',
  'cursor',
  'top',
] as const;

export type Depth = (typeof DEPTHS)[number];

export type Layers = Partial<Record<Depth, Layer | false>>;

/** Keeps a layer from spilling past the edges of a wrapped world. */
export const clipped =
  (layer: Layer): Layer =>
  (sheet) =>
    insideWorld(sheet.frame, sheet.viewport, () => layer(sheet));
