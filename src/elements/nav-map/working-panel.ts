import { html } from 'lit';
import type { Language } from '../../draw/frame.js';
import { sentencesOf } from '../../draw/working-text.js';
import type { Working } from '../../draw/working.js';

/** Lines of text that each step of the working may need. */
const LINES: Record<string, number> = { distance: 3, factor: 2, bearing: 2, collision: 2 };

/** The lesson's working as text, beneath the map. */
export function workingPanel(working: Working | undefined, steps: string[], language: Language) {
  const lines = steps.reduce((sum, step) => sum + LINES[step], 0);
  return html`<div class="panel lesson">
    <div
      class="working"
      part="working"
      role="group"
      tabindex="0"
      aria-label=${language.word('working')}
      .style=${`--_lines:${lines}`}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      ${sentencesOf(working, steps, language).map((sentence) => html`<p>${sentence}</p>`)}
    </div>
  </div>`;
}
