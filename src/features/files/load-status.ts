import { html } from 'lit';
import type { MapHost, Tool } from '../../elements/nav-map/tools/tool.js';
import type { Shell } from '../../runtime/element/instrument.js';

/** Shows that files are on their way, or why one did not come. */
export const loadStatus = (map: MapHost): Tool => ({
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
