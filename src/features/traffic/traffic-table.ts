import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import { degrees } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import { sightIn } from '../../geometry/points.js';
import { converts, isAdrift, measuresOf } from '../../runtime/readings/measures.js';
import type { Format } from '../../runtime/readings/measures.js';
import { nameInFleet } from '../../runtime/speech/descriptions.js';
import type { World } from '../../runtime/world/world.js';
import type { Approach } from '../../sim/types.js';

export const TRAFFIC_WORDS = {
  trafficRange: 'Range',
  trafficCpa: 'CPA',
  trafficTcpa: 'In (s)',
  trafficBearing: 'Bearing',
  trafficTime: 'TCPA',
  trafficOld: '{name} (old)',
  trafficDanger: 'Danger',
  trafficMore: '{count} more',
  trafficFewer: 'Fewer',
};

/** The table has this many rows until it is opened, and more only for dangers. */
const USUAL_ROWS = 8;
const MOST_DANGERS = 100;

/** The readouts whose table the visitor has opened. */
const opened = new WeakSet<Format>();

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
  tfoot td {
    grid-column: 1 / -1;
  }
  table button {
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
  .wide {
    font-size: 0.92em;
  }
  .wide tr > :first-child {
    width: 31%;
  }
  .wide tr > :nth-child(3) {
    width: 16%;
  }
  /* Five columns do not fit, so each name has a line to itself. */
  @container (width < 400px) {
    .wide tr {
      display: grid;
      grid-template-columns: 1.1fr 0.9fr 1.25fr 1.15fr;
    }
    .wide tr > :is(:first-child, :nth-child(3)) {
      width: auto;
    }
    .wide tr > :first-child {
      grid-column: 1 / -1;
    }
    .wide tbody tr {
      border-top: 1px var(--_rule);
    }
  }
  .faded {
    color: var(--_muted);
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

/** In metres a second. */
const CREEPING = 0.5;

/** Whether its place can be told ahead. One that is all but still needs no course for that. */
export function isForeseeable(sim: Viewpoint): boolean {
  const { course, speed } = sim.view.craft.unknown;
  return !isAdrift(sim) && !speed && !(course && sim.craft.speed > CREEPING);
}

type Row = Pick<Approach, 'cpa' | 'tcpa'> & { id: string; isDanger: boolean; isDistress: boolean };

/** Distress first, then dangers by their time, then the nearest. Until one's own place is known, the others can still be named. */
function rowsFor({ sim }: World, own: CraftHandle): Row[] {
  const { located } = own.view.craft;
  const approaches = new Map(own.approaches().map((each) => [each.obstacle.id, each]));
  const dangers = new Map(own.dangers.map(({ obstacle }, i) => [obstacle.id, i]));
  const others = sim.view.fleet.filter((other) =>
    located ? approaches.has(other.id) : other.located,
  );
  const rows = others.map((other) => {
    const { id, distress: isDistress } = other;
    const { cpa = 0, tcpa = 0 } = approaches.get(id) ?? {};
    const rank = isDistress ? -1 : (dangers.get(id) ?? dangers.size);
    const range = located ? sightIn(sim.view.space, own.craft, other).distance : 0;
    return { id, cpa, tcpa, isDistress, isDanger: isDistress || dangers.has(id), rank, range };
  });
  return rows.sort((a, b) => a.rank - b.rank || a.range - b.range);
}

/** The other craft, in order of concern. Choosing a row marks that one on map and radar. */
export function trafficTable(world: World, own: CraftHandle, language: Language, format: Format) {
  const { word } = language;
  const { chosenId } = world;
  const sim = own;
  const { length, time } = measuresOf(sim, language, format, 0);
  const isConverted = converts(language, format);
  const hasBearings = isConverted || !!sim.view.space.globe;
  const all = rowsFor(world, own);
  const isOpen = opened.has(format) && all.length > USUAL_ROWS;
  const listed = all.filter(
    ({ isDanger, id }, i) =>
      i < (isDanger ? MOST_DANGERS : USUAL_ROWS) || id === chosenId || isOpen,
  );
  const cell = (figure: string[] | false) => {
    if (!figure) return html`<td>${word('none')}</td>`;
    return html`<td>${isConverted ? figure.join('\u00a0') : figure[0]}</td>`;
  };
  const row = ({ id, cpa, tcpa, isDanger, isDistress }: Row) => {
    const other = sim.craftById(id) as CraftHandle;
    const { distance, bearing } = sightIn(sim.view.space, own.craft, other.craft);
    const isPlaced = sim.view.craft.located && !sim.stale;
    const isClosingIn = isDanger && tcpa > 0;
    const isForeseen = isClosingIn || (isForeseeable(sim) && isForeseeable(other));
    const choose = () => {
      world.chosenId = id === world.chosenId ? undefined : id;
      world.refresh();
    };
    const sign = isDanger
      ? html`<span role="img" aria-label=${word('trafficDanger')}>▲</span> `
      : '';
    const plainName = nameInFleet(language, other);
    const name = isDistress ? word('distress', { name: plainName }) : plainName;
    return html`<tr
      part="row"
      class="${isDanger ? 'danger' : ''} ${id === chosenId ? 'chosen' : ''} ${other.stale ? 'faded' : ''}"
      @click=${choose}
    >
      <th scope="row">
        <button aria-pressed=${id === chosenId}>
          ${sign}${other.stale ? word('trafficOld', { name }) : name}
        </button>
      </th>
      ${cell(isPlaced && length(distance))}
      ${hasBearings ? cell(isPlaced && [degrees(language, bearing).padStart(4, language.number(0))]) : ''}
      ${cell(isForeseen && length(cpa))} ${cell(isForeseen && tcpa > 0 && time(tcpa))}
    </tr>`;
  };
  const heads = [
    'traffic',
    'trafficRange',
    ...(hasBearings ? ['trafficBearing'] : []),
    'trafficCpa',
    isConverted ? 'trafficTime' : 'trafficTcpa',
  ];
  const count = all.length - listed.length;
  const toggle = () => {
    if (!opened.delete(format)) opened.add(format);
    world.refresh();
  };
  return html`<div class="traffic" part="field traffic">
    <dt class="unseen">${word('traffic')}</dt>
    <dd>
      <table class=${hasBearings ? 'wide' : ''}>
        <thead>
          <tr>
            ${heads.map((key) => html`<th scope="col">${word(key)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${repeat(listed, ({ id }) => id, row)}
        </tbody>
        ${
          count || isOpen
            ? html`<tfoot>
                <tr>
                  <td colspan=${heads.length}>
                    <button part="button more" aria-expanded=${isOpen} @click=${toggle}>
                      ${isOpen ? word('trafficFewer') : word('trafficMore', { count })}
                    </button>
                  </td>
                </tr>
              </tfoot>`
            : ''
        }
      </table>
    </dd>
  </div>`;
}
