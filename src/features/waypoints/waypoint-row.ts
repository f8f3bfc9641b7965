import { css, html } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { Language } from '../../draw/frame.js';
import { icon } from '../../runtime/element/icon.js';
import { steerFor } from './rules/waypoints.js';

export const WAYPOINT_WORDS = {
  waypointField: 'Waypoint',
  waypointOf: '{number} of {count}',
  namedWaypoint: '{name} ({number} of {count})',
  routeDone: 'Arrived',
  previousWaypoint: 'The waypoint before',
  nextWaypoint: 'The next waypoint',
};

export const waypointStyles = css`
  dl .leg {
    flex-wrap: nowrap;
    align-items: center;
    padding-block: 0.15em;
  }
  dl .leg dd {
    display: flex;
    flex: auto;
    min-width: 0;
    align-items: center;
    justify-content: end;
    gap: 0.4em;
  }
  .leg b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .leg button {
    flex: none;
  }
  .leg button[aria-disabled='true'] {
    opacity: 0.35;
  }
`;

/** For a real boat on a route: which waypoint it is making for, with buttons that choose another. */
export function waypointRow(craft: CraftHandle, { word }: Language, hasButtons: boolean) {
  const { waypoints } = craft;
  const { space, craft: own } = craft.view;
  if (!space.globe || own.steerable || !waypoints.length) return '';
  const count = waypoints.length;
  const found = waypoints.findIndex(({ reached }) => !reached);
  const index = found < 0 ? count : found;
  const { label, secret } = waypoints[index] ?? {};
  const place = { number: index + 1, count };
  const name =
    label && !secret ? word('namedWaypoint', { name: label, ...place }) : word('waypointOf', place);
  const button = (part: string, key: string, path: string, to: number) => {
    const isThere = to >= 0 && to < count;
    return html`<button
      part="button ${part}"
      aria-label=${word(key)}
      title=${word(key)}
      aria-disabled=${!isThere}
      @click=${() => isThere && steerFor(craft, to)}
    >
      ${icon(path)}
    </button>`;
  };
  return html`<div class="leg" part="field waypoint">
    <dt part="label">${word('waypointField')}</dt>
    <dd>
      <b part="value">${found < 0 ? word('routeDone') : name}</b>
      ${hasButtons ? button('previous-waypoint', 'previousWaypoint', 'M10 4 6 8l4 4', index - 1) : ''}
      ${hasButtons ? button('next-waypoint', 'nextWaypoint', 'M6 4l4 4-4 4', index + 1) : ''}
    </dd>
  </div>`;
}
