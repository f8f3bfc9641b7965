// With `explain`, a map works out the distance to the nearest obstacle, and its corners can be dragged.

import type { MapSocket, NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn } from '../../elements/nav-map/socket.js';
import { HANDLE_WORDS, Handles, handleStyles } from '../../elements/nav-map/tools/handles.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import { paintConstruction } from './construction.js';
import { lessonCorners } from './lesson-corners.js';
import { Lesson } from './lesson.js';
import { lessonStyles } from './lesson.styles.js';
import { paintRouteStep } from './route-step.js';
import { LESSON_WORDS } from './solution-text.js';

function explain(map: NavMap): MapAddOn {
  const { camera, gestures } = map.kit;
  const lesson = new Lesson(map);
  const handles = new Handles(map, camera, lessonCorners(map, gestures));
  const isOn = () => map.explain && !map.isModal;
  return {
    precedence: 3,
    mode: () =>
      isOn() && {
        hides: ['route', 'impact', ...(map.contacts === 'nearest' ? (['contacts'] as const) : [])],
        // A mathematics class draws its figures on axes.
        hasAxes: map.sim?.settings.yAxis === 'up',
        isExact: true,
        hasHandles: true,
      },
    layers: {
      handles(sheet) {
        if (isOn() && !map.blind) handles.layer(sheet);
      },
      figure({ frame, viewport, labels }) {
        if (!isOn()) return;
        const [solution, route] = [lesson.solve(frame.sim), lesson.routeStep(frame.sim)];
        if (route) paintRouteStep(frame, viewport, labels, route);
        if (solution) paintConstruction(frame, viewport, labels, solution, lesson.steps);
      },
    },
    shell: (sim) => (isOn() && !map.blind ? { ...handles.shell(), ...lesson.shell(sim) } : {}),
  };
}

addWords({ ...LESSON_WORDS, ...HANDLE_WORDS });
addOn<MapSocket>('nav-map', explain, handleStyles, lessonStyles);
