import type { Layer } from '../../draw/scene.js';
import { paintConstruction } from './construction.js';
import type { Lesson } from './lesson.js';
import { paintRouteStep } from './route-step.js';

/** The lesson's construction, with its labels over it. */
export const lessonLayer =
  (lesson: Lesson): Layer =>
  ({ frame, viewport, labels }) => {
    const [solution, route] = [lesson.solve(frame.sim), lesson.routeStep(frame.sim)];
    if (route) paintRouteStep(frame, viewport, labels, route);
    if (solution) paintConstruction(frame, viewport, labels, solution, lesson.steps);
  };
