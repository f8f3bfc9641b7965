import type { Language } from '../../draw/frame.js';
import { hasUnits, lengthIn, shown } from '../../draw/units.js';
import type { LonLat } from '../../geometry/ellipsoid.js';
import { sightIn } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { storageKey } from '../../runtime/storage.js';
import type { World } from '../../runtime/world/world.js';
import { geographyOf } from '../earth/geography.js';
import { fixSourceOf } from '../feeds/rules/fix-source.js';
import { promptsOf } from '../prompts/prompts.js';
import type { Prompt } from '../prompts/prompts.js';
import { recallAnchor, storeAnchor } from './stored-anchor.js';
import type { Berth, DroppedAnchor } from './stored-anchor.js';
import { watchOf } from './watch.js';

export const ANCHOR_WORDS = {
  dropAnchor: 'Drop anchor',
  weighAnchor: 'Weigh anchor',
  atAnchor: 'Anchor watch: {distance} of {radius}',
  anchorRadius: 'Radius (m)',
  anchorRough: 'The position is only true to {accuracy}, which is too rough for an anchor watch.',
  anchorUnwatched: 'The anchor is down, and is not watched while a recording plays.',
  anchorWeighed: 'The anchor watch has ended.',
  restoreAnchor: 'Watch it again',
  anchorCircle: 'Anchor circle',
};

/** For this many ms, an anchor that was weighed by a slip can be put back where it lay. */
const UNDO_TIME = 60_000;

type Host = NavElement & { radius: number };

const lengthText = (language: Language, length: number) =>
  hasUnits(language)
    ? shown(language, lengthIn(language, length, length < 100 ? 0 : undefined)).join(' ')
    : language.number(length);

/**
 * A zone's anchor: its buttons, and where it lies. The browser keeps that for the page, and all its
 * tabs agree on it. One that is dropped in a recording is only practice, and leaves the real one alone.
 */
export class Anchor {
  #real: DroppedAnchor | undefined;
  #practice: DroppedAnchor | undefined;
  #weighed: DroppedAnchor | undefined;
  #chosenRadius: number | undefined;
  #isPractising = false;
  readonly #key: string;
  readonly #leaving = new AbortController();
  readonly #forgetWeighed;
  readonly #fixed: LonLat | undefined;
  readonly #host: Host;
  readonly #world: World;
  readonly #onChange: () => void;

  /** One that is `fixed` is always down there. */
  constructor(host: Host, world: World, fixed: LonLat | undefined, onChange: () => void) {
    const { signal } = this.#leaving;
    const onLeave = (undo: () => void) => signal.addEventListener('abort', undo);
    this.#host = host;
    this.#world = world;
    this.#fixed = fixed;
    this.#onChange = onChange;
    this.#key = storageKey('anchor', host, 'nav-zone[anchor]');
    this.#forgetWeighed = world.clock.timer(() => {
      this.#weighed = undefined;
      world.refresh();
    });
    onLeave(geographyOf(world).follow(onChange));
    onLeave(world.sim.on('change', () => this.#followWorld()));
    // With a chart, it is then kept in degrees.
    geographyOf(world).useChart(this, true);
    watchOf(world).anchors.add(this);
    if (fixed) return;
    promptsOf(world).sources.add(this.#prompt);
    promptsOf(world).sources.add(this.#undoPrompt);
    this.#isPractising = world.playback.recordings.size > 0;
    this.#real = recallAnchor(this.#key);
    this.#chosenRadius = this.#real?.radius;
    host.ownerDocument.defaultView?.addEventListener('storage', this.#onStorage, { signal });
  }

  get isDown(): boolean {
    return !!(this.#practice ?? this.#real);
  }

  get isWatched(): boolean {
    return !!this.berth;
  }

  /** The centre of the circle that is in the world. */
  get berth(): Berth | undefined {
    return this.#fixed ?? (this.#isPractising ? this.#practice : this.#real)?.berth;
  }

  /** The visitor's choice, or else the tag's. */
  get radius(): number {
    return this.#chosenRadius ?? this.#host.radius;
  }

  get #centre(): Point | undefined {
    const { berth } = this;
    return berth && ('x' in berth ? berth : this.#world.sim.view.space.globe?.pointOf(berth));
  }

  /** The metres to which the position is true, if that is too rough to watch this circle by. */
  get #roughness(): number | undefined {
    const { accuracy = 0, isRough } = fixSourceOf(this.#world.input.seats.main) ?? {};
    return isRough || (accuracy > this.radius && !this.isWatched) ? accuracy : undefined;
  }

  leave(): void {
    const world = this.#world;
    this.#leaving.abort();
    this.#forgetWeighed.clear();
    world.closeUp = undefined;
    geographyOf(world).useChart(this, false);
    promptsOf(world).sources.delete(this.#prompt);
    promptsOf(world).sources.delete(this.#undoPrompt);
    watchOf(world).anchors.delete(this);
    watchOf(world).update();
    world.refresh();
  }

  drop(): boolean {
    const { craft, view, stale } = this.#world.sim;
    const roughness = this.#roughness;
    if (this.#fixed) return false;
    if (!view.craft.located || stale)
      this.#complain('it cannot be dropped while the position is not known');
    else if (roughness)
      this.#complain(
        `it cannot be dropped on a position that is only true to ${Math.round(roughness)} m`,
      );
    else {
      const berth = view.space.globe?.placeOf(craft) ?? { x: craft.x, y: craft.y };
      this.#set({ berth, radius: this.#chosenRadius }, this.#isPractising);
      return true;
    }
    return false;
  }

  weigh(): void {
    if (!this.isDown) return;
    this.#set(undefined, !!this.#practice);
  }

  /** A radius that the page gives anew replaces the visitor's. */
  resize(chosen?: number): void {
    const anchor = this.#isPractising ? this.#practice : this.#real;
    if (chosen === this.#chosenRadius) return;
    this.#chosenRadius = chosen;
    if (anchor) this.#set({ ...anchor, radius: chosen }, this.#isPractising);
    else this.#world.refresh();
  }

  #set(anchor: DroppedAnchor | undefined, isPractice: boolean): void {
    if (isPractice) this.#practice = anchor;
    else this.#real = anchor;
    this.#weighed = undefined;
    this.#publish();
    if (!isPractice && !storeAnchor(this.#key, anchor) && anchor)
      this.#complain('the browser will not store it, so a reload will forget it');
  }

  #publish(): void {
    this.#onChange();
    this.#followWorld();
    if (!this.isWatched) watchOf(this.#world).standDown();
    this.#world.refresh();
  }

  #offerUndo(weighed: DroppedAnchor | undefined): void {
    this.#weighed = weighed;
    this.#forgetWeighed.setAt(this.#world.clock.now() + UNDO_TIME);
  }

  #followWorld(): void {
    const world = this.#world;
    const isPractising = !this.#fixed && world.playback.recordings.size > 0;
    if (isPractising !== this.#isPractising) {
      this.#isPractising = isPractising;
      this.#practice = undefined;
      return this.#publish();
    }
    const centre = world.sim.view.space.globe && this.#centre;
    world.closeUp = centre && { x: centre.x, y: centre.y, radius: this.radius };
  }

  readonly #onStorage = ({ key }: StorageEvent): void => {
    const before = this.#real;
    // Another program has cleared all storage, and nobody has weighed anything.
    if (key === null) storeAnchor(this.#key, before);
    if (key !== this.#key) return;
    this.#real = recallAnchor(key);
    this.#chosenRadius = this.#real ? this.#real.radius : this.#chosenRadius;
    this.#offerUndo(this.#real ? undefined : before);
    this.#publish();
  };

  #complain(message: string): void {
    this.#host.report({ attribute: 'anchor', value: true, message });
  }

  readonly #weighByButton = (): void => {
    const weighed = this.#practice ? undefined : this.#real;
    this.weigh();
    this.#offerUndo(weighed);
  };

  readonly #prompt = (language: Language): Prompt | undefined => {
    const { word } = language;
    const { craft, view, stale } = this.#world.sim;
    const roughness = this.#roughness;
    const isKnown = view.craft.located && !stale;
    const rough = roughness && word('anchorRough', { accuracy: lengthText(language, roughness) });
    const set = (radius: number) => this.resize(radius);
    const field = { name: 'radius', label: word('anchorRadius'), value: this.radius, set };
    if (!this.isDown) {
      const drop = { name: 'anchor', label: word('dropAnchor'), act: () => this.drop() };
      if (!isKnown) return undefined;
      return rough ? { text: rough, field } : { button: drop };
    }
    const button = { name: 'anchor', label: word('weighAnchor'), act: this.#weighByButton };
    if (!this.isWatched) return { text: word('anchorUnwatched'), button };
    const centre = isKnown && this.#centre;
    const distance = centre
      ? lengthText(language, sightIn(view.space, craft, centre).distance)
      : word('none');
    const text = rough || word('atAnchor', { distance, radius: lengthText(language, this.radius) });
    return { text, field, button };
  };

  readonly #undoPrompt = ({ word }: Language): Prompt | undefined => {
    const weighed = this.#weighed;
    const act = () => this.#set(weighed, false);
    const button = { name: 'restore-anchor', label: word('restoreAnchor'), act };
    return weighed && { text: word('anchorWeighed'), button };
  };
}
