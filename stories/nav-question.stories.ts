import type { Meta } from '@storybook/web-components-vite';
import { html, storyMaker } from './support/story.js';

export default { title: 'Prose/nav-question', component: 'nav-question' } satisfies Meta;

const story = storyMaker('nav-question');

/** The answer is 5 until the craft is moved. A wrong one brings the hint. */
export const Typed = story(html`
  <nav-sim y-axis="up" width="10" height="6" x="2" y="1" radius="0.1" max-speed="3" radar-range="1">
    <nav-map explain steps="distance" without="distance working" obstacles="point 6,4"></nav-map>
    <nav-question field="distance" within="0.05">
      How far is the craft from the point?
      <span slot="wrong">Square both legs, add, and take the root.</span>
    </nav-question>
  </nav-sim>
`);
