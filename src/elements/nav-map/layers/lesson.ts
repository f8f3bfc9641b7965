import { paintConstruction } from '../../../draw/lesson/construction.js';
import type { Solution } from '../../../draw/lesson/solution.js';
import type { Layer } from './layer.js';

/** The lesson's construction, with its labels over it. */
export const lessonLayer =
  (solution: Solution | undefined, steps: string[]): Layer =>
  ({ frame, viewport, labels }) => {
    if (solution) paintConstruction(frame, viewport, labels, solution, steps);
  };
