import type { Depth } from '../../draw/scene.js';
import type { DiveHandle } from '../../features/games/rules/handle.js';
import type { traceRoute } from '../../features/routes/rules/paths/find-route.js';
import type { Point } from '../../geometry/space.js';
import type { SceneAddOn } from '../../runtime/element/scene-instrument.js';
import type { Camera } from './camera.js';
import type { CameraControls } from './tools/camera-controls.js';
import type { Gestures } from './tools/gestures.js';
import type { Placer } from './tools/placer.js';

/** The map's own tools, for features to build on. */
export interface MapKit {
  readonly camera: Camera;
  readonly controls: CameraControls;
  readonly placer: Placer;
  readonly gestures: Gestures;
}

/** How a feature changes the rest of the map while it is at work. */
export interface MapMode {
  hides?: Depth[];
  /** Coordinates take the place of the scale bar. */
  hasAxes?: boolean;
  /** The craft is drawn plainly and at its true place, and not between two steps. */
  isExact?: boolean;
  hidesHeading?: boolean;
  /** It has markup that must move with the picture. */
  hasHandles?: boolean;
}

export interface MapAddOn extends SceneAddOn {
  mode?(): MapMode | false;
  /** While true, it takes the pointer and the keys from every tool but the passive ones. */
  readonly isModal?: boolean;
  /** It only informs. */
  readonly isPassive?: boolean;
  /** The visitor has clicked this place in the world. */
  clicked?(place: Point): void;
  readonly dive?: DiveHandle | undefined;
  readonly traceRoute?: typeof traceRoute;
}
