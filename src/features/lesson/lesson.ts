import { html } from 'lit';
import type { Viewpoint } from '../../api/viewpoint.js';
import type { Depth, Layers, Sheet } from '../../draw/scene.js';
import type { NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn, MapMode } from '../../elements/nav-map/socket.js';
import { Handles } from '../../elements/nav-map/tools/handles.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import { RESTART_ICON, toolButton } from '../../runtime/element/buttons.js';
import { obstacleSourcesOf } from '../../runtime/element/shape-source.js';
import type { Shell } from '../../runtime/element/shell.js';
import { arrowOf, isTaken } from '../../runtime/input/keyboard.js';
import type { World } from '../../runtime/world/world.js';
import { alternativesOf } from '../inputs/alternatives.js';
import { paintConstruction } from './construction.js';
import { dodgeHandles } from './dodge-handles.js';
import { findingsOf } from './findings.js';
import type { Findings } from './findings.js';
import { lessonCorners } from './lesson-corners.js';
import { paintTunnelling, paintWayOut } from './paint-motion.js';
import { paintRouteStep } from './route-step.js';
import type { RouteStep } from './route-step.js';
import { Sketch } from './sketch.js';
import { spotlightOf } from './spotlight.js';
import { paintNeedleTriangle, writeNeedle } from './stability.js';
import { caseOf, STEPS } from './steps.js';
import { shapesIn, valuesOf, writeWorking } from './working.js';
import type { Working } from './working.js';

/** A hull whose radius is more than this share of the canvas has the figure drawn inside it. */
const LARGE_HULL = 1 / 5;
/** What a map with only the needle leaves out. */
const OF_THE_WORLD: Depth[] = ['walls', 'scale', 'axes', 'berth', 'wallNames', 'craft'];
/** The parts of the working that the arrow keys go through. */
const LINES = ':is(.equation, .given > span)[data-quantity]';

const namesIn = (list: string): string[] => list.toLowerCase().match(/[^\s,;]+/g) ?? [];

/** With `explain`, a map works out the distance to the nearest obstacle, and its corners can be dragged. */
export class Lesson implements MapAddOn {
  readonly precedence = 3;
  readonly layers: Layers = {
    handles: (sheet) => this.#hasWorking && this.#handles.layer(sheet),
    figure: (sheet) => this.#isOn && this.#paint(sheet),
  };
  #route: { sim: Viewpoint; revision: number; step: RouteStep } | undefined;
  #sketch: Sketch | undefined;
  readonly #handles: Handles;
  readonly #map: NavMap;

  constructor(map: NavMap) {
    const { camera, gestures } = map.kit;
    this.#map = map;
    this.#handles = new Handles(map, camera, lessonCorners(map, gestures));
    map.addController({
      hostUpdated: () => {
        this.#uncoverCorners();
        this.#setTabStop();
      },
    });
  }

  get #isOn(): boolean {
    return this.#map.explain && !this.#map.isModal;
  }

  /** A dive has the panel. */
  get #hasWorking(): boolean {
    return this.#isOn && !this.#map.blind;
  }

  get #steps(): string[] {
    return this.#map.steps.split(' ');
  }

  get #isNeedleOnly(): boolean {
    return this.#map.steps === 'stability';
  }

  join(world: World, onLeave: OnLeave): void {
    this.settingChanged();
    onLeave(() => spotlightOf(world).lessons.delete(this.#map));
  }

  settingChanged(): void {
    const map = this.#map;
    if (map.world) spotlightOf(map.world).lessons[map.explain ? 'add' : 'delete'](map);
  }

  mode(): MapMode | false {
    const { contacts, sim } = this.#map;
    if (!this.#isOn) return false;
    const hides: Depth[] =
      contacts === 'nearest' ? ['route', 'impact', 'contacts'] : ['route', 'impact'];
    return {
      hides: this.#isNeedleOnly ? [...hides, ...OF_THE_WORLD] : hides,
      // A mathematics class draws its figures on axes.
      hasAxes: sim?.settings.yAxis === 'up',
      isExact: true,
      hidesHeading: !this.#steps.includes('tunnelling'),
      hasHandles: true,
    };
  }

  shell(sim: Viewpoint): Shell {
    const { world, language, readonly, surface } = this.#map;
    if (!this.#hasWorking || !world) return {};
    const common = { panel: this.#panel(sim, world), noControls: true };
    if (this.#isNeedleOnly)
      return { ...common, hint: '', classes: '', description: language.word('needle') };
    const onHover = (event: PointerEvent) => {
      const isPointing = event.type === 'pointermove' && !event.buttons;
      spotlightOf(world).light(
        'pointer',
        isPointing ? this.#sketch?.quantityAt(surface.locate(event)) : undefined,
      );
    };
    const reset = toolButton('restart', language.word('resetFigure'), RESTART_ICON, this.#reset);
    return { ...common, ...this.#handles.shell(), onHover, tools: readonly ? '' : reset };
  }

  #find(sim: Viewpoint): Findings {
    const { intent } = this.#map.kit.placer;
    return findingsOf(sim, this.#steps, { intent, route: this.#routeStep(sim) });
  }

  /** Nothing unless that step is shown, and routes have come. */
  #routeStep(sim: Viewpoint): RouteStep | undefined {
    const trace = this.#steps.includes('route') && this.#map.addOns.get('traceRoute');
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

  #paint(sheet: Sheet): void {
    const { frame, viewport, labels } = sheet;
    const { unit, background } = frame.theme;
    const spotlight = spotlightOf(this.#map.world as World);
    const findings = this.#find(frame.sim);
    const { solution, route, tunnelling, wayOut } = findings;
    const sketch = (this.#sketch = new Sketch(sheet, spotlight.lit, solution?.color));
    const hull = sketch.pixels(frame.sim.settings.radius);
    const isHullLarge = hull > LARGE_HULL * Math.min(frame.width, frame.height);
    const values = valuesOf(findings, frame, frame.without);
    if (this.#isNeedleOnly) paintNeedleTriangle(sketch, this.#map);
    if (route) paintRouteStep(frame, viewport, labels, route);
    if (tunnelling) paintTunnelling(sketch, tunnelling, values);
    if (wayOut) paintWayOut(sketch, wayOut, values);
    paintConstruction(sketch, findings, isHullLarge ? 6 * unit : hull);
    if (isHullLarge) labels.shrink(sketch.onScreen(frame.pose), 12 * unit);
    sketch.writeLabels();
    if ([...spotlight.lessons][0] === this.#map)
      spotlight.useColors({ ...sketch.colors, face: background });
  }

  /** The values that an attribute has now, and may be given by an input. */
  #choices(world: World, attribute: 'steps' | 'without'): string[] {
    const offered = [...alternativesOf(world).values()].filter(
      (each) => each.target === this.#map && each.attribute === attribute,
    );
    return offered.length ? offered.flatMap(({ values }) => values) : [this.#map[attribute]];
  }

  #panel(sim: Viewpoint, world: World) {
    const map = this.#map;
    const { language } = map;
    const { without } = map.surface.look;
    const spotlight = spotlightOf(world);
    const findings = this.#find(sim);
    const working: Working = {
      language,
      steps: this.#steps,
      without,
      now: caseOf(findings, sim.settings),
      shapes: shapesIn(sim.view),
      needle: (isBlank) => writeNeedle(map, isBlank),
    };
    const others = this.#choices(world, 'steps')
      .flatMap((steps) =>
        this.#choices(world, 'without').map((left): string[][] => [namesIn(steps), namesIn(left)]),
      )
      .filter(
        ([steps, left]) =>
          !left.includes('working') && `${steps} ${left}` !== `${this.#steps} ${[...without]}`,
      );
    const isShown = !without.has('working');
    if (!isShown && !others.length) return '';
    const blanks = others.map(
      ([steps, left]) =>
        html`<div class="working blank" aria-hidden="true">
          ${writeWorking({ ...working, steps: steps.filter((name) => name in STEPS || name === 'stability'), without: new Set(left) })}
        </div>`,
    );
    const base = this.#sketch?.colors['side-c'];
    const shown = html`<div
      class="working"
      part="working"
      role="group"
      aria-label=${language.word('working')}
      .style=${base ? `--_base:${base}` : ''}
      @keydown=${this.#onKeyDown}
      @pointerover=${spotlight}
      @pointerout=${spotlight}
      @focusin=${spotlight}
      @focusout=${spotlight}
    >
      ${isShown ? writeWorking({ ...working, findings, lit: spotlight.lit }) : ''}
    </div>`;
    return html`<div class="panel lesson">
      <div class="stack">${isShown ? shown : ''}${blanks}</div>
    </div>`;
  }

  get #lines(): HTMLElement[] {
    return [...this.#map.renderRoot.querySelectorAll<HTMLElement>(LINES)];
  }

  /** The working is one stop for Tab. With no line to go to, it is the stop itself, so that keys can scroll it. */
  #setTabStop(): void {
    const working = this.#map.renderRoot.querySelector<HTMLElement>('[part=working]');
    if (!working) return;
    const lines = this.#lines;
    const stop = lines.find((line) => line.matches(':focus')) ?? lines[0];
    for (const line of lines) line.tabIndex = line === stop ? 0 : -1;
    working.tabIndex = stop ? -1 : 0;
  }

  readonly #onKeyDown = (event: KeyboardEvent) => {
    // They are not for steering.
    event.stopPropagation();
    const lines = this.#lines;
    const at = lines.indexOf(event.target as HTMLElement);
    const way = at >= 0 && !isTaken(event) && arrowOf(event);
    const next = way && lines[at + way.x + way.y];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };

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
    const { world, surface, kit } = this.#map;
    if (!world) return;
    for (const source of obstacleSourcesOf(world)) source.resetCorners();
    kit.placer.intent = undefined;
    if (surface.craft?.view.craft.steerable) surface.craft.restart();
    world.refresh();
  };
}
