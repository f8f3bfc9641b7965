import { css, html } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import type { Language } from '../../draw/frame.js';
import { nameInFleet } from '../../runtime/speech/descriptions.js';
import { byPlace } from './genre.js';

export const RESULT_WORDS = {
  resultCraft: 'Craft',
  resultPlace: 'Place',
  resultTime: 'Time',
  resultHits: 'Wall hits',
};

export const resultStyles = css`
  table {
    width: calc(100% - 2em);
    margin: 0 1em 0.6em;
    border-spacing: 0;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.15em 0;
    border-top: 1px var(--_rule);
    font-weight: inherit;
    text-align: end;
    overflow-wrap: anywhere;
  }
  tr > :first-child {
    text-align: start;
  }
  thead {
    color: var(--_muted);
    font-style: var(--_caption-style);
    text-transform: var(--_caption-case);
  }
`;

const MOST_ROWS = 50;

/** Each craft's place, time and wall hits, in a world that has a finish. */
export function resultsOf(sim: Simulation, language: Language) {
  const { word, number } = language;
  const racers = sim.fleet.filter(({ options }) => !options.harmful);
  if (!sim.view.zones.some(({ finish }) => finish) && !racers.some(({ finish }) => finish))
    return '';
  const row = (craft: CraftHandle) => {
    const { finish, hits } = craft;
    return html`<tr part="row">
      <th scope="row">${nameInFleet(language, craft)}</th>
      <td>${finish ? number(finish.place) : word('none')}</td>
      <td>${finish ? word('seconds', { seconds: number(finish.time, 2) }) : word('none')}</td>
      <td>${number(hits)}</td>
    </tr>`;
  };
  const headings = ['resultCraft', 'resultPlace', 'resultTime', 'resultHits'];
  return html`<table part="results">
    <thead>
      <tr>
        ${headings.map((key) => html`<th scope="col">${word(key)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${racers.sort(byPlace).slice(0, MOST_ROWS).map(row)}
    </tbody>
  </table>`;
}
