import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Language } from '../../draw/frame.js';
import { distanceBetween, nearestCopy } from '../../geometry/points.js';
import { nameInFleet } from '../../runtime/speech/descriptions.js';
import type { World } from '../../runtime/world/world.js';
import type { CraftHandle } from '../../sim/index.js';
import { mostDangerousFirst } from './figures.js';
import type { Format } from './figures.js';

export const TRAFFIC_WORDS = {
  trafficRange: 'Range',
  trafficCpa: 'CPA',
  trafficTcpa: 'In (s)',
  trafficDanger: 'Danger',
  trafficMore: '{count} more',
};

/** Beyond the dangers, the table has this many rows at most. */
const MOST_ROWS = 8;

export const trafficStyles = css`
  dl .traffic,
  .traffic dd {
    display: block;
    grid-column: 1 / -1;
    direction: inherit;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    font-weight: inherit;
    text-align: end;
  }
  thead,
  tfoot {
    color: var(--_muted);
    font-size: 0.92em;
  }
  tr > :first-child {
    width: 37%;
    text-align: start;
  }
  tbody tr {
    cursor: pointer;
  }
  tbody button {
    display: block;
    width: 100%;
    height: max(24px, 1.6em);
    overflow: hidden;
    border: 0;
    background: none;
    color: inherit;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .danger {
    color: var(--_alert);
    font-weight: 600;
  }
  .chosen {
    outline: 1px solid var(--_accent);
    outline-offset: -1px;
  }
`;

/** The other craft, with the most dangerous first. Choosing a row marks that one on map and radar. */
export function trafficTable(
  world: World,
  own: CraftHandle,
  language: Language,
  { precision = 0 }: Format,
) {
  const { word, number } = language;
  const { sim, chosenId } = world;
  const all = mostDangerousFirst(own);
  const listed = all.filter(
    ({ isDanger, obstacle }, i) => isDanger || i < MOST_ROWS || obstacle.id === chosenId,
  );
  const row = ({ obstacle: { id }, cpa, tcpa, isDanger }: (typeof all)[number]) => {
    const other = sim.craftById(id) as CraftHandle;
    const range = distanceBetween(own.craft, nearestCopy(sim.view.space, own.craft, other.craft));
    const choose = () => {
      world.chosenId = id === world.chosenId ? undefined : id;
      world.refresh();
    };
    const sign = isDanger
      ? html`<span role="img" aria-label=${word('trafficDanger')}>▲</span> `
      : '';
    return html`<tr
      part="row"
      class="${isDanger ? 'danger' : ''} ${id === chosenId ? 'chosen' : ''}"
      @click=${choose}
    >
      <th scope="row">
        <button aria-pressed=${id === chosenId}>${sign}${nameInFleet(language, other)}</button>
      </th>
      <td>${number(range, precision)}</td>
      <td>${number(cpa, precision)}</td>
      <td>${tcpa ? number(tcpa, precision) : word('none')}</td>
    </tr>`;
  };
  const count = all.length - listed.length;
  return html`<div class="traffic" part="field traffic">
    <dt class="unseen">${word('traffic')}</dt>
    <dd>
      <table>
        <thead>
          <tr>
            ${['traffic', 'trafficRange', 'trafficCpa', 'trafficTcpa'].map((key) => html`<th scope="col">${word(key)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${repeat(listed, ({ obstacle }) => obstacle.id, row)}
        </tbody>
        ${
          count
            ? html`<tfoot>
                <tr>
                  <td colspan="4">${word('trafficMore', { count })}</td>
                </tr>
              </tfoot>`
            : ''
        }
      </table>
    </dd>
  </div>`;
}
