import { html } from 'lit';
import type { Viewpoint } from '../../api/viewpoint.js';
import type { NavMap } from '../../elements/nav-map/nav-map.js';
import type { Placer } from '../../elements/nav-map/tools/placer.js';
import { RESTART_ICON, toolButton } from '../../runtime/element/buttons.js';
import { obstacleSourcesOf } from '../../runtime/element/shape-source.js';
import type { Shell, Tool } from '../../runtime/element/shell.js';
import { dodgeHandles } from './dodge-handles.js';
import { routeSentence } from './route-step.js';
import type { RouteStep } from './route-step.js';
import { sentencesOf } from './solution-text.js';
import { solve } from './solution.js';
import type { Solution } from './solution.js';

/** Lines of text that each step of the solution may need. */
const LINES: Record<string, number> = {
  distance: 4,
  factor: 2,
  bearing: 2,
  collision: 3,
  inside: 1,
  route: 4,
};

/** The lesson's solution, and its text beneath the map. */
export class Lesson implements Tool {
  #route: { sim: Viewpoint; revision: number; step: RouteStep } | undefined;
  readonly #map: NavMap;
  readonly #placer: Placer;

  constructor(map: NavMap) {
    this.#map = map;
    this.#placer = map.kit.placer;
    map.addController({ hostUpdated: () => this.#uncoverCorners() });
  }

  get steps(): string[] {
    return this.#map.steps.split(' ');
  }

  solve(sim: Viewpoint): Solution | undefined {
    const { steps } = this;
    return steps.some((step) => step !== 'route')
      ? solve(sim, steps, this.#placer.intent)
      : undefined;
  }

  /** Nothing unless that step is shown, and the part that it needs has come. */
  routeStep(sim: Viewpoint): RouteStep | undefined {
    const trace = this.steps.includes('route') && this.#map.addOns.get('traceRoute');
    if (!trace) return undefined;
    const { revision } = sim.view;
    if (this.#route?.sim !== sim || this.#route.revision !== revision) {
      const from = { x: sim.craft.x, y: sim.craft.y };
      // It goes on showing the way to the last one, wherever the craft has been dragged.
      const shown = sim.waypoints.filter(({ secret }) => !secret);
      const to = shown.find(({ reached }) => !reached) ?? shown.at(-1);
      const way = to && trace(sim, from, { x: to.x, y: to.y }, { radius: sim.settings.radius });
      this.#route = { sim, revision, step: { from, to, way } };
    }
    return this.#route.step;
  }

  shell(sim: Viewpoint): Shell {
    const { steps } = this;
    const { language } = this.#map;
    // With y up, the angle has also to be turned into a compass reading.
    const extra = sim.settings.yAxis === 'up' && steps.includes('bearing') ? 1 : 0;
    const lines = steps.reduce((sum, step) => sum + LINES[step], extra);
    const route = this.routeStep(sim);
    const sentences = [
      ...(steps.join() === 'route' ? [] : sentencesOf(this.solve(sim), steps, language)),
      ...(route ? [routeSentence(route, language)] : []),
    ];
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

  /** On a map that pans, the reader can bring a corner out from under the buttons. */
  #uncoverCorners(): void {
    const { renderRoot, explain, pans, world } = this.#map;
    const tools = renderRoot.querySelector<HTMLElement>('.tools');
    const dodges = explain && !pans;
    if (!tools || !(dodges || tools.style.translate)) return;
    const handles = dodges ? [...renderRoot.querySelectorAll<HTMLElement>('.handle')] : [];
    if (dodgeHandles(tools, handles)) world?.refresh();
  }

  readonly #reset = () => {
    const { world, surface } = this.#map;
    if (!world) return;
    for (const source of obstacleSourcesOf(world)) source.resetCorners();
    this.#placer.intent = undefined;
    if (surface.craft?.view.craft.steerable) surface.craft.restart();
    world.refresh();
  };
}
