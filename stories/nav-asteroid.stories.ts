import type { Meta } from '@storybook/web-components-vite';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-asteroid', component: 'nav-asteroid' } satisfies Meta;

const story = storyMaker('nav-asteroid');

/** With `hit-circles` the rocks can be dragged. Reset puts each back where its tag says. */
export const Placed = story(html`
  <nav-sim width="400" height="225" x="200" y="195">
    <asteroid-field hit-circles harmless>
      <nav-asteroid x="90" y="80" heading="100" speed="12"></nav-asteroid>
      <nav-asteroid x="310" y="70" heading="250" speed="12" size="small"></nav-asteroid>
    </asteroid-field>
    <nav-controls></nav-controls>
  </nav-sim>
`);
