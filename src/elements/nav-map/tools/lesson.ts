import { html } from 'lit';
import { sentencesOf } from '../../../draw/lesson/solution-text.js';
import { solve } from '../../../draw/lesson/solution.js';
import type { Solution } from '../../../draw/lesson/solution.js';
import { RESTART_ICON, toolButton } from '../../../runtime/element/buttons.js';
import type { Shell } from '../../../runtime/element/instrument.js';
import { ShapeSources } from '../../../runtime/element/shape-source.js';
import type { Simulation } from '../../../sim/index.js';
import type { Placer } from './placer.js';
import type { MapHost, Tool } from './tool.js';

/** Lines of text that each step of the solution may need. */
const LINES: Record<string, number> = {
  distance: 4,
  factor: 2,
  bearing: 2,
  collision: 3,
  inside: 1,
};

type Host = MapHost & { readonly steps: string };

/** The lesson's solution, and its text beneath the map. */
export class Lesson implements Tool {
  readonly #map: Host;
  readonly #placer: Placer;

  constructor(map: Host, placer: Placer) {
    this.#map = map;
    this.#placer = placer;
  }

  get steps(): string[] {
    return this.#map.steps.split(' ');
  }

  solve(sim: Simulation): Solution | undefined {
    return solve(sim, this.steps, this.#placer.intent);
  }

  shell(sim: Simulation): Shell {
    const { steps } = this;
    const { language } = this.#map;
    // With y up, the angle has also to be turned into a compass reading.
    const extra = sim.settings.yAxis === 'up' && steps.includes('bearing') ? 1 : 0;
    const lines = steps.reduce((sum, step) => sum + LINES[step], extra);
    const sentences = sentencesOf(this.solve(sim), steps, language);
    const panel = html`<div class="panel lesson">
      <div
        class="working"
        part="working"
        role="group"
        tabindex="0"
        aria-label=${language.word('working')}
        .style=${`--_lines:${lines}`}
        @keydown=${(event: Event) => event.stopPropagation()}
      >
        ${sentences.map((sentence) => html`<p>${sentence}</p>`)}
      </div>
    </div>`;
    const reset = toolButton('restart', language.word('resetFigure'), RESTART_ICON, this.#reset);
    return { panel, noControls: true, tools: this.#map.readonly ? '' : reset };
  }

  readonly #reset = () => {
    const { world, viewpoint } = this.#map;
    if (!world) return;
    for (const source of world.shared(ShapeSources).all) source.resetCorners();
    this.#placer.intent = undefined;
    if (viewpoint?.view.craft.steerable) viewpoint.restart();
    world.refresh();
  };
}
