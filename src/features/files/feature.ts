import { css, html } from 'lit';
import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn } from '../../elements/nav-map/socket.js';
import type { MapHost } from '../../elements/nav-map/tools/map-host.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { PlaceSocket } from '../../runtime/element/place.js';
import type { Shell } from '../../runtime/element/shell.js';
import { addWords } from '../../runtime/speech/language.js';
import { FileLoader } from './file-loader.js';
import { NamedPlace } from './named-place.js';
import type { ShapeSocket } from './shape-tag.js';

const styles = css`
  progress {
    display: block;
    width: 100%;
    accent-color: var(--_accent);
  }
  /* A quick load shows nothing. */
  .loading {
    animation: wait 0.25s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
`;

/** Shows that files are on their way, or why one did not come. */
const loadStatus = (map: MapHost): MapAddOn => ({
  isPassive: true,
  precedence: -1,
  shell(): Shell {
    const { word } = map.language;
    const statuses = [...(map.world?.downloads.values() ?? [])];
    const cause = statuses.find((status) => typeof status === 'string');
    if (cause) return { notice: word('failed', { cause }) };
    if (!statuses.length) return {};
    const share = Math.min(...(statuses as number[]));
    // Without a value the bar shows only that something is under way.
    const bar = share ? html`<progress value=${share}></progress>` : html`<progress></progress>`;
    return {
      overlay: html`<label class="note notice loading" part="progress"
        >${word('loading')}${bar}</label
      >`,
    };
  },
});

addWords({ failed: 'The file did not load: {cause}' });
addOn<ShapeSocket>('shapes', (tag) => new FileLoader(tag));
addOn<PlaceSocket>('place', (tag) => new NamedPlace(tag));
addOn<MapSocket>('nav-map', loadStatus, styles);
