import type { Meta } from '@storybook/web-components-vite';
import { html, storyMaker } from './support/story.js';

export default { title: 'Prose/nav-input', component: 'nav-input' } satisfies Meta;

const story = storyMaker('nav-input');

/** A number gets a slider, a choice a list and a flag a checkbox. */
export const Controls = story(html`
  <nav-sim width="400" height="200" x="120" y="100" radius="12">
    <nav-map id="chart" obstacles="line 250,30 300,170"></nav-map>
    <nav-input attribute="radius" min="4" max="40">Radius</nav-input>
    <nav-input attribute="walls">Walls</nav-input>
    <nav-input target="chart" attribute="axes">Axes</nav-input>
  </nav-sim>
`);

/** With `values` on `steps`, a figure is built up a piece at a time. */
export const BuildingUp = story(html`
  <nav-sim width="320" height="180" x="140" y="45">
    <nav-input
      target="figure"
      attribute="steps"
      values="distance | distance factor | distance factor bearing"
      >Detail</nav-input
    >
    <nav-map id="figure" explain steps="distance" obstacles="line 55,150 275,115"></nav-map>
  </nav-sim>
`);
