import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyValues } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import type { Frame, Language } from '../../draw/frame.js';
import { FEATURES, THEME_NAMES } from '../../draw/look.js';
import type { Feature } from '../../draw/look.js';
import { Surface } from '../canvas/surface.js';
import type { PictureOptions } from '../canvas/to-blob.js';
import { isFreeForSteering, isTaken } from '../input/keyboard.js';
import { inputOf } from '../input/page-input.js';
import { describeContact, describePose } from '../speech/descriptions.js';
import { COMMON_WORDS, createLanguage, FEATURE_WORDS, localeOf } from '../speech/language.js';
import type { Words } from '../speech/language.js';
import { showStates } from '../world/states.js';
import type { World } from '../world/world.js';
import type { AddOns, Socket } from './add-ons.js';
import { pauseButton } from './buttons.js';
import { controlStyles } from './controls.styles.js';
import { instrumentStyles } from './instrument.styles.js';
import { Member } from './member.js';
import { craftReference } from './references.js';
import type { Reference } from './references.js';
import { FLAG, idIn, listOf, parserOf, setting, TEXT, WORDS } from './setting.js';
import { mergeShells } from './shell.js';
import type { Shell, Tool } from './shell.js';
import { themeStyles } from './themes.styles.js';

/** The word for why the craft is not moving, or may not be where it is shown. */
function doubtOf(
  sim: Viewpoint,
  { paused, playback }: World,
  { showsPlace }: Shell,
  isLead: boolean,
): string | undefined {
  const { id, fixes, located } = sim.view.craft;
  if (!fixes) return paused && isLead ? 'paused' : undefined;
  if (paused) return 'paused';
  // The leading instrument has a prompt that says so.
  if (sim.stale && playback.recordingOf(id)?.hasEnded) return isLead ? undefined : 'feedEnded';
  if (sim.stale) return 'stale';
  const hasEnough = located || (!showsPlace && fixes.headingAt !== undefined);
  return hasEnough ? undefined : 'noFix';
}

interface Notice {
  text: string;
  kind?: 'pause' | 'alarm';
}

export interface InstrumentAddOn extends Tool {
  /** A notice for when there is no other. It is asked for at every rendering. */
  notice?(craft: CraftHandle): Notice | undefined;
  /** Markup beneath the panel. */
  footer?(): unknown;
  /** The on-screen controls for touch. */
  touchButtons?(world: World, craft: CraftHandle): unknown;
  fitPad?(frame: HTMLElement): void;
}

export type InstrumentSocket = Socket<'instrument', Instrument, InstrumentAddOn>;

function noticeOf({ text, kind }: Notice) {
  const words = kind === 'pause' ? html`<slot name="pause">${text}</slot>` : text;
  return html`<div class="note notice ${kind ?? ''}" part="notice">${words}</div>`;
}

/** The box's class in a page that would otherwise size it wrongly. */
function layoutOf({ surface, ownerDocument }: Instrument): string {
  if (surface.isInline) return 'unsized';
  return ownerDocument.compatMode === 'BackCompat' ? 'quirks' : '';
}

/**
 * The base of every instrument: a canvas that is sized, themed, focusable and painted when its
 * world changes. A subclass gives `words` and `paint`.
 *
 * @slot overlay - Lies over the canvas.
 * @slot poster - Stands in for it until it has painted, and wherever no script runs.
 * @slot pause - Replaces the text that says it is paused.
 * @csspart frame - The whole instrument.
 * @csspart canvas - Its canvas.
 * @csspart button - Every button. Each also has its own name, such as `pause`, `left`, `ahead` or `confirm`.
 * @csspart controls - The on-screen controls for touch.
 * @csspart hint - The line about the keys.
 * @csspart notice - A message across the canvas.
 * @csspart prompt - On the leading instrument, a line about a feed, an anchor watch or an alarm. An alarm also shows on another while that one is out of view.
 * @cssprop --nav-background - The face.
 * @cssprop --nav-foreground - Text and strong marks.
 * @cssprop --nav-muted - Captions and fine ticks.
 * @cssprop --nav-grid - Grid lines and borders.
 * @cssprop --nav-accent - Waypoints, the main button and the focus ring.
 * @cssprop --nav-alert - Collisions.
 * @cssprop --nav-craft - The craft, its shots and the needle. By default the accent.
 * @cssprop --nav-contact - Radar dots, and the lines to contacts. By default the alert colour.
 * @cssprop --nav-construction - The sides of the lesson's triangle, and hit circles.
 * @cssprop --nav-measure - The distance that the lesson or a hit test finds.
 * @cssprop --nav-solid - The inside of obstacles.
 * @cssprop --nav-wall - The outline of obstacles.
 * @cssprop --nav-font - The font family.
 * @cssprop --nav-font-size - The size of ordinary text. By default it grows with the instrument.
 * @cssprop --nav-line-width - The width of an ordinary line. By default it grows with the instrument.
 * @cssprop --nav-glow - How far light spreads from bright lines, as a length.
 * @cssprop --nav-radius - The rounding of the frame, cards and buttons.
 * @cssstate poster - It waits behind its poster.
 * @cssstate colliding - The craft touches something.
 * @cssstate near - Something is in radar range.
 * @cssstate paused - The world or its game is paused.
 * @cssstate stale - An external craft's fixes have stopped.
 * @cssstate alarm - The craft is on the wrong side of a zone with an `alarm`, or an alarm waits to be acknowledged.
 * @cssstate danger - Another craft will come within `cpa-limit`.
 * @cssstate destroyed - The craft has been hit, and is not back yet.
 * @cssstate recovery - The craft is back, and cannot be hit yet.
 * @cssstate title - A game, a dive or a race has not begun.
 * @cssstate play - It is being played.
 * @cssstate wave-cleared - The game is between two waves.
 * @cssstate won - It has been won.
 * @cssstate game-over - It has been lost.
 */
export abstract class Instrument extends Member {
  static override styles: CSSResultGroup = [themeStyles, instrumentStyles, controlStyles];
  /** @internal */
  static override sockets = [...Member.sockets, 'instrument'];
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  /** This instrument's own words, in English. */
  static words: Words = {};

  /** Shows the world and takes no steering. */
  @setting(FLAG) readonly = false;
  /** Replacements for the words that it shows and says, as JSON. */
  @setting(WORDS) words: Words | undefined = undefined;
  /** Its look. With `auto` it has its world's. */
  @setting(parserOf(THEME_NAMES)) theme: 'auto' | 'paper' | 'phosphor' | 'night' = 'auto';
  /** What to leave out: any of `frame`, `buttons`, `grid`, `scale`, `labels`, `waypoints`, `craft`, `chart` and `sensors`, and in a lesson `working` and any quantity. */
  @setting(listOf(() => FEATURES)) without = '';
  /** The id of the craft that it shows and steers. By default it is the main one. */
  @setting(TEXT) craftId: string | undefined = undefined;

  /** @internal */
  declare readonly addOns: AddOns<InstrumentAddOn>;
  /** @internal */
  readonly surface: Surface = new Surface(
    this,
    (frame) => this.paint(frame),
    () => idIn(this.craftId),
  );
  /** @internal The highest in a world carries its pause button, and from 1 up the touch controls. */
  readonly prominence: number = 0;
  /** @internal Whether it moves by itself even in a still world. */
  blinks = false;
  /** @internal Whether it has controls that show a pause, so that no notice need cover a figure. */
  readonly showsPause: boolean = false;
  #locale: string | undefined;

  /** @ignore */
  readonly language: Language = createLanguage(
    () => this.#locale,
    (key) =>
      this.words?.[key] ??
      this.world?.words?.[key] ??
      (this.constructor as typeof Instrument).words[key] ??
      FEATURE_WORDS[key] ??
      (COMMON_WORDS as Words)[key],
    () => this.world?.unitSystem,
    (quantity) => !!this.world?.roster.withholds(quantity),
  );

  /** @internal Angular writes `[readonly]` to this property. */
  set readOnly(readonly: boolean) {
    this.readonly = readonly;
  }

  /** @internal */
  get steers(): boolean {
    return !this.readonly && this.world?.input.keys !== 'none';
  }

  /** @internal Whether the visitor may set the craft's pose here. */
  get setsPose(): boolean {
    const { craft } = this.surface;
    if (!craft || this.readonly) return !this.readonly && !this.world;
    const { steerable, grounded } = craft.view.craft;
    return steerable && !grounded && craft.craft.state !== 'destroyed';
  }

  /** @internal What it does beside painting. An earlier tool has the first say on a key or a hint. */
  protected get tools(): Tool[] {
    return this.addOns.list;
  }

  /** Its canvas as a picture, once its world's files have come. `options` has `type` and `quality` as a canvas takes them, and `scale`: the pixels to a CSS pixel, by default 2. */
  async toBlob(options?: PictureOptions): Promise<Blob> {
    const { pictureOf } = await import('../canvas/to-blob.js');
    return pictureOf(this, options);
  }

  /** @internal */
  fitPad(frame: HTMLElement): void {
    this.addOns.get('fitPad')?.(frame);
  }

  /** Draws one frame. Return true to be painted again even if the world is still. */
  protected abstract paint(frame: Frame): unknown;

  /** Runs when text is rendered, which is several times a second at most. */
  protected shell?(sim: Simulation): Shell;

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    world.roster.instruments.add(this);
    world.rosterChanged();
    onLeave(inputOf(this.ownerDocument).add(this, world.input));
    onLeave(() => {
      world.roster.instruments.delete(this);
      showStates(this, []);
      world.input.steering.releaseAll();
      world.rosterChanged();
    });
  }

  protected override worldChanged(): void {
    this.requestUpdate();
    if (!this.world && this.isConnected) this.surface.paint(0);
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'readonly' || name === 'craftId') this.world?.input.steering.releaseAll();
    this.world?.refresh();
  }

  /** @internal The words for descriptions and announcements. */
  get spokenLanguage(): Language {
    return this.language;
  }

  /** Where the craft is, in words. */
  protected describe(sim: Viewpoint): string {
    const language = this.spokenLanguage;
    const { x, y, colliding } = sim.craft;
    const contact = colliding ? sim.nearest(x, y) : sim.contacts[0];
    const pose = describePose(language, sim);
    return contact
      ? `${pose} ${describeContact(language, colliding ? 'collided' : 'near', contact)}`
      : pose;
  }

  /** @internal */
  protected override get references(): Reference[] {
    return craftReference('craft-id', this.craftId);
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    this.#locale = localeOf(this);
    this.surface.look = {
      theme: this.theme === 'auto' ? (this.world?.theme ?? 'auto') : this.theme,
      without: new Set(this.without ? (this.without.split(' ') as Feature[]) : []),
    };
    super.update(changes);
  }

  protected override render() {
    return html`<div class="box ${layoutOf(this)}">
      <div class="container">${this.#frame()}</div>
    </div>`;
  }

  #frame() {
    const { world, language } = this;
    const { theme, without } = this.surface.look;
    const { hasButtons } = this.surface;
    const { word } = language;
    const { craft } = this.surface;
    const shell = world && craft ? this.#shellFor(world.sim, craft) : {};
    const { role = this.readonly ? 'img' : 'application', value } = shell;
    const isLead = world?.roster.lead === this;
    const steerable = craft && !this.readonly && craft.view.craft.steerable;
    const hint = shell.hint ?? (steerable && this.steers ? word('hint') : '');
    const description = shell.description ?? (craft ? this.describe(craft) : '');
    const notice = this.#noticeFor(shell, isLead);
    const hasHelm =
      world &&
      craft &&
      world.input.seats.keysOf(craft) !== 'none' &&
      (this.prominence > 0 || world.roster.helmOf(craft) === this);
    const hasPad = hasButtons && steerable && this.steers && hasHelm;
    const pause =
      world?.playback.pausable && world.roster.pauser === this ? pauseButton(world, language) : '';
    const ifSlider = (text: unknown) => (role === 'slider' ? text : nothing);
    const restyle = () => this.surface.restyle();
    return html`<i class="probe page" @transitionend=${restyle}></i>
      <div
        class="frame ${theme}"
        data-without=${[...without].join(' ')}
        part="frame"
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, shell)}
        @focusin=${this.#onFocus}
        @focusout=${this.#onBlur}
      >
        <div class="stage" .style=${shell.aspect ? `aspect-ratio:${shell.aspect}` : ''}>
          <i class="corner"></i><i class="corner"></i><i class="corner"></i>
          <i class="probe theme" @transitionend=${restyle}></i>
          <canvas
            part="canvas"
            class=${shell.classes ?? ''}
            tabindex="0"
            role=${role}
            aria-label=${word(shell.name ?? 'name')}
            aria-describedby=${role === 'slider' ? 'hint' : 'state hint'}
            aria-valuemax=${ifSlider(359)}
            aria-valuenow=${ifSlider(value)}
            aria-valuetext=${ifSlider(description)}
            aria-readonly=${ifSlider(!this.setsPose)}
            @click=${shell.onClick}
            @pointerdown=${shell.onPointerDown}
            @pointermove=${shell.onHover}
            @pointerleave=${shell.onHover}
            @contextrestored=${restyle}
            @touchmove=${shell.onTouchMove}
            @wheel=${shell.onWheel}
          ></canvas>
          <slot name="overlay"></slot>
          ${shell.overlay}
          <div class="tools">${hasButtons ? [shell.tools, pause] : ''}</div>
          ${notice ? noticeOf(notice) : ''}
          <p id="hint" part="hint" class="note ${hint && !world?.input.steering.used ? 'new' : ''}">
            ${hint}
          </p>
        </div>
        ${shell.panel}${this.addOns.get('footer')?.()}
        ${hasPad && !shell.noControls ? html`<div class="pad" part="controls">${this.addOns.get('touchButtons')?.(world, craft)}</div>` : ''}
        <p id="state" hidden>${description}</p>
        ${isLead ? html`<p class="unseen" role="status" aria-live="polite">${world.announcer.text}</p>` : ''}
      </div>`;
  }

  #shellFor(sim: Simulation, craft: CraftHandle): Shell {
    const shells = this.tools.map((tool) => tool.shell?.(craft) ?? {});
    return mergeShells([...shells, this.shell?.(sim) ?? {}]);
  }

  #noticeFor(shell: Shell, isLead: boolean): Notice | undefined {
    const { world, language } = this;
    const { craft } = this.surface;
    if (!world) return this.for ? { text: language.word('waiting', { id: this.for }) } : undefined;
    if (!craft) return { text: language.word('waitingForCraft', { id: idIn(this.craftId) ?? '' }) };
    const last = this.addOns.get('notice')?.(craft);
    if (shell.notice !== undefined) return shell.notice ? { text: shell.notice } : undefined;
    const { isKeptWaiting, isHeld } = world.scheduler;
    if (isLead && isKeptWaiting) return { text: language.word(isHeld ? 'loading' : 'planning') };
    const doubt = doubtOf(craft, world, shell, isLead);
    const isShownElsewhere =
      doubt === 'paused' && world.roster.showsPause && !this.querySelector(':scope > [slot=pause]');
    if (doubt && !isShownElsewhere)
      return { text: language.word(doubt), kind: doubt === 'paused' ? 'pause' : undefined };
    return last;
  }

  #onKeyDown(event: KeyboardEvent, shell: Shell): void {
    const { world } = this;
    const isOwn = this.renderRoot.contains(event.target as Node);
    // What the page has put in a slot, such as a text field, keeps the keys that it has a use for.
    if (!isOwn && !isFreeForSteering(event)) return;
    if (isOwn) shell.onKeyDown?.(event);
    if (isOwn && !isTaken(event) && this.tools.some((tool) => tool.onKeyDown?.(event)))
      event.preventDefault();
    if (world && !this.readonly) world.input.keyDown(event, this.surface.craft);
    // A slide show round the instrument must not also act on a key that was used here.
    if (event.defaultPrevented) event.stopPropagation();
  }

  #onFocus(): void {
    this.world?.input.lookForGamepads();
    this.surface.refitPad();
  }

  #onBlur({ relatedTarget }: FocusEvent): void {
    const { world } = this;
    const next = relatedTarget as Node | null;
    if (
      !world ||
      world.input.keys === 'page' ||
      this.renderRoot.contains(next) ||
      [...world.roster.instruments].some((tag) => tag.contains(next))
    )
      return;
    // Focus also leaves when a rendering removes a button, and that is no time to change the world.
    queueMicrotask(() => {
      if (!world.input.attended) world.input.loseFocus();
    });
  }
}
