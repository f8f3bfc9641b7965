import { paintConstruction } from '../../../draw/lesson/construction.js';
import type { Solution } from '../../../draw/lesson/solution.js';
import { craftLayer } from './chart.js';
import type { Layer } from './layer.js';

/** The craft, over the lesson's construction and under its labels. */
export const lessonLayer =
  (solution: Solution | undefined, steps: string[]): Layer =>
  (sheet) => {
    const label = solution && paintConstruction(sheet.frame, sheet.viewport, solution, steps);
    craftLayer(sheet);
    label?.(sheet.labels);
  };
