// Pieces of markup that several stories share.
import { html } from './story.js';

/** Styles for a `<nav-sim>` that lays its instruments in a row, and for the one that fills it. */
export const ROW = 'display: flex; flex-wrap: wrap; gap: 12px';
export const WIDE = 'flex: 1 1 400px';

export const WALLS = 'line 100,80 300,120; rect 560,100 80,80; polygon 200,300 260,380 140,380';

/** Three things within 90 of the world's centre, where the craft starts. */
export const NEARBY = 'circle 440,195 12; line 335,190 345,270; point 430,290';

export const HARBOUR = html`
  <nav-obstacle label="Mole" polyline="70,130 180,70 340,80" thickness="10"></nav-obstacle>
  <nav-obstacle label="Quay" rect="440,140 170,50"></nav-obstacle>
  <nav-obstacle label="Skerry" polygon="150,290 250,250 320,310 270,390 170,370"></nav-obstacle>
  <nav-obstacle label="Beacon" circle="620,330 26"></nav-obstacle>
`;
