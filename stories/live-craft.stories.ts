import type { Meta } from '@storybook/web-components-vite';
import { ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** With `handling="external"` the pose comes from `sim.setPose`, and the instruments glide from one fix to the next. */
export default { title: 'Guides/Live craft', component: 'nav-sim' } satisfies Meta;

const story = storyMaker('nav-sim');

/** A robot that laps the workshop's table, and reports five times a second while `reports` holds. */
const robot = (id: string, reports: string) => html`
  <nav-sim
    id="${id}"
    width="1000"
    height="640"
    handling="external"
    radius="17"
    radar-range="120"
    stale-after="1.5"
    style="${ROW}"
  >
    <nav-map trail="10" style="${WIDE}"><nav-obstacle src="floor-plan.svg"></nav-obstacle></nav-map>
    <radar-compass up="heading" contacts="all"></radar-compass>
    <collision-readout
      fields="heading position speed distance bearing impact"
      unit="cm"
      precision="0"
      style="width: 100%"
    ></collision-readout>
  </nav-sim>
  <script type="module">
    const world = document.getElementById('${id}');
    function report(count) {
      const angle = count / 15;
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      world.sim.setPose({
        x: 670 + 175 * sin,
        y: 195 - 110 * cos,
        heading: (Math.atan2(175 * cos, -110 * sin) * 180) / Math.PI,
      });
      if (${reports}) setTimeout(report, 200, count + 1);
    }
    report(0);
  </script>
`;

/** A timer stands in for the socket of a real robot. */
export const Tracking = story(robot('robot', 'world.isConnected'));

/** The fixes stop after a second. Once `stale-after` has passed, the instruments say so. */
export const SignalLost = story(robot('lost-robot', 'count < 5'));
