// An example of the manual, made to run above its code.
import { fragmentOf } from '../../demo/playground-link.js';

/** A page of the site must not call on its reader's own network. */
const STAND_INS = [
  [/ws:\/\/boat\.local[^"]*"/, 'passage.nmea" loop', 'A recording stands in for the boat.'],
  [/ws:\/\/robot\.local[^"]*"/, 'patrol.json" loop', 'A recording stands in for the robot.'],
  [/tiles\/\{z\}[^"]*"/, 'tile.svg?{z}/{x}/{y}"', 'One plain tile stands in for a map.'],
];

/** What makes the README's example a whole page. */
const HEAD = /^<(!doctype|meta|script src="navdeck\.js").*\n/gm;

/** Scripts and styles take the page for their own, and so do tags that share its default world. */
const needsOwnPage = (markup) => /<(script|style)|\sfor=/.test(markup);

const framed = (markup) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Example</title>
<link rel="icon" href="data:,">
<style>:root { color-scheme: light dark; font-family: system-ui, sans-serif } body { display: flow-root; margin: 0 } pre { white-space: pre-wrap }</style>
<script src="../navdeck.js"></script>
${markup}`;

/** Gives `around`, which wraps the printed code, and the text of the `frame` if it needs one. */
export async function exampleOf(code, frameName) {
  const [pattern, standIn, note = ''] = STAND_INS.find(([each]) => each.test(code)) ?? [];
  const written = code.replace(HEAD, '');
  const markup = pattern ? written.replace(pattern, standIn) : written;
  const frame = needsOwnPage(markup) && framed(markup);
  const inPage = markup.includes('<nav-sim') ? markup : `<nav-sim>${markup}</nav-sim>`;
  const live = frame
    ? `<iframe src="${frameName}" title="Example" loading="lazy"></iframe>`
    : inPage;
  const link = `<a href="../playground.html${await fragmentOf(written)}">Open in the playground</a>`;
  const around = (printed) =>
    `<div class="example"><div class="live">\n${live}</div>${printed}<p><span>${note}</span>${link}</p></div>\n`;
  return { frame, around };
}
