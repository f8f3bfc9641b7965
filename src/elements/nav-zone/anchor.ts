import type { Language } from '../../draw/frame.js';
import { hasUnits, lengthIn, shown } from '../../draw/units.js';
import type { LonLat } from '../../geometry/ellipsoid.js';
import { LIMITS } from '../../geometry/limits.js';
import { sightIn } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { Watch } from '../../runtime/element/watch.js';
import { Geography } from '../../runtime/files/geography.js';
import type { Prompt } from '../../runtime/world/prompts.js';
import type { World } from '../../runtime/world/world.js';

const VERSION = 1;

type Host = NavElement & { readonly radius: number };

/** In degrees or, in a world that is nowhere on the Earth, in its own units. */
export type Berth = LonLat | Point;

function keyOf(host: Host): string {
  const page = host.ownerDocument;
  const name = host.id || [...page.querySelectorAll('nav-zone[anchor]')].indexOf(host);
  return `navdeck anchor ${page.location?.pathname} ${name}`;
}

function berthIn(text: string | null): Berth | undefined {
  const { version, latitude, longitude, x, y } = Object(JSON.parse(text ?? 'null'));
  const isWithin = (value: unknown, most: number) =>
    typeof value === 'number' && Math.abs(value) <= most;
  if (version !== VERSION) return undefined;
  if (isWithin(latitude, 90) && isWithin(longitude, 180)) return { latitude, longitude };
  return isWithin(x, LIMITS.coordinate) && isWithin(y, LIMITS.coordinate) ? { x, y } : undefined;
}

/** A zone's anchor: its button, and where it lies, which the browser keeps for the page. */
export class Anchor {
  berth: Berth | undefined;
  readonly #host: Host;
  readonly #world: World;
  readonly #onChange: () => void;
  readonly #stopFollowing: () => void;

  constructor(host: Host, world: World, onChange: () => void) {
    this.#host = host;
    this.#world = world;
    this.#onChange = onChange;
    this.#stopFollowing = world.shared(Geography).follow(onChange);
    // With a chart, it is then kept in degrees.
    world.shared(Geography).useChart(this, true);
    world.prompts.sources.add(this.#prompt);
    world.shared(Watch).anchors.add(this);
    try {
      this.berth = berthIn(localStorage.getItem(keyOf(host)));
    } catch {
      // Storage is forbidden or damaged, and so no anchor is down.
    }
  }

  leave(): void {
    const world = this.#world;
    this.#stopFollowing();
    world.shared(Geography).useChart(this, false);
    world.prompts.sources.delete(this.#prompt);
    world.shared(Watch).anchors.delete(this);
    world.shared(Watch).update();
    world.refresh();
  }

  drop(): boolean {
    const { craft, view, stale } = this.#world.sim;
    if (!view.craft.located || stale) {
      this.#complain('it cannot be dropped while the position is not known');
      return false;
    }
    this.#set(view.space.globe?.placeOf(craft) ?? { x: craft.x, y: craft.y });
    return true;
  }

  weigh(): void {
    this.#set(undefined);
    this.#world.shared(Watch).acknowledge();
  }

  #set(berth: Berth | undefined): void {
    this.berth = berth;
    this.#onChange();
    this.#world.refresh();
    try {
      const key = keyOf(this.#host);
      if (berth) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...berth }));
      else localStorage.removeItem(key);
    } catch {
      if (berth) this.#complain('the browser will not store it, so a reload will forget it');
    }
  }

  #complain(message: string): void {
    this.#host.report({ attribute: 'anchor', value: true, message });
  }

  readonly #prompt = (language: Language): Prompt | undefined => {
    const { word, number } = language;
    const { berth } = this;
    const { craft, view, stale } = this.#world.sim;
    const isKnown = view.craft.located && !stale;
    const drop = { name: 'anchor', label: word('dropAnchor'), act: () => this.drop() };
    if (!berth) return isKnown ? { button: drop } : undefined;
    const at = 'x' in berth ? berth : view.space.globe?.pointOf(berth);
    const write = (length: number) =>
      hasUnits(language)
        ? shown(language, lengthIn(language, length, length < 100 ? 0 : undefined)).join(' ')
        : number(length);
    const distance = isKnown && at ? write(sightIn(view.space, craft, at).distance) : word('none');
    return {
      text: word('atAnchor', { distance, radius: write(this.#host.radius) }),
      button: { name: 'anchor', label: word('weighAnchor'), act: () => this.weigh() },
    };
  };
}
