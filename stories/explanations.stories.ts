import type { Meta } from '@storybook/web-components-vite';
import { html, storyMaker } from './support/story.js';

/** Figures that a reader can handle, and questions about them, with no script. */
export default { title: 'Showcase/Explanations', component: 'nav-sim' } satisfies Meta;

const story = storyMaker('nav-sim');

/** Drag the numbers in the sentence, step through the tests, and then switch to the swept test. */
export const SkippingAWall = story(html`
  <nav-sim width="400" height="160" max-speed="3000" detection="sampled" theme="paper" paused>
    <nav-craft id="dart" x="40" y="80" heading="90" handling="drift" speed="1500"></nav-craft>
    <nav-map explain steps="tunnelling" obstacles="line 200,20 200,140"></nav-map>
    <p>
      A craft of radius <nav-input inline attribute="radius" min="1" max="20"></nav-input> that
      moves at
      <nav-input inline target="dart" attribute="speed" min="60" max="3000" step="60"></nav-input>
      may skip the wall.
    </p>
    <nav-input attribute="detection">Test</nav-input>
    <nav-controls></nav-controls>
  </nav-sim>
`);

/** The world pauses as the two rocks touch. Step back and forth through the break. */
export const TwoRocksMeet = story(html`
  <nav-sim width="400" height="200" x="200" y="180">
    <asteroid-field hit-circles harmless>
      <nav-asteroid x="80" y="80" heading="90" speed="40"></nav-asteroid>
      <nav-asteroid x="320" y="90" heading="270" speed="40"></nav-asteroid>
    </asteroid-field>
    <nav-controls pause-on="asteroid-break"></nav-controls>
  </nav-sim>
`);

/** The figure leaves out what the questions ask for. */
export const Worksheet = story(html`
  <nav-sim y-axis="up" width="10" height="6" x="4" y="5" radius="0.1" max-speed="3" radar-range="1">
    <nav-map
      explain
      axes
      steps="distance"
      without="height distance working"
      obstacles="line 1,1 9,2"
    ></nav-map>
    <nav-question name="q1" field="height" within="0.05"
      >How far is the point from the line?</nav-question
    >
    <nav-question name="q2" field="distance" equals="2" within="0.1"
      >Now put it 2 away.</nav-question
    >
  </nav-sim>
`);
