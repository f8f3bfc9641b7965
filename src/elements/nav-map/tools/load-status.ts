import { html } from 'lit';
import type { Shell } from '../../../runtime/element/instrument.js';
import { LevelSet } from '../../../runtime/files/level-set.js';
import type { MapHost, Tool } from './tool.js';

/** Shows that files are on their way, or why one did not come. */
export const loadStatus = (map: MapHost): Tool => ({
  shell(): Shell {
    const { word } = map.language;
    const statuses = [...(map.world?.shared(LevelSet).statuses.values() ?? [])];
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
