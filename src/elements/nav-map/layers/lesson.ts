import { paintConstruction } from '../../../draw/lesson/construction.js';
import { paintRouteStep } from '../../../draw/lesson/route-step.js';
import type { Lesson } from '../tools/lesson.js';
import type { Layer } from './layer.js';

/** The lesson's construction, with its labels over it. */
export const lessonLayer =
  (lesson: Lesson): Layer =>
  ({ frame, viewport, labels }) => {
    const [solution, route] = [lesson.solve(frame.sim), lesson.routeStep(frame.sim)];
    if (route) paintRouteStep(frame, viewport, labels, route);
    if (solution) paintConstruction(frame, viewport, labels, solution, lesson.steps);
  };
