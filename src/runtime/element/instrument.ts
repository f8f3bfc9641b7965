import { html, nothing } from 'lit';
import type { CSSResultGroup } from 'lit';
import type { Frame, Language } from '../../draw/frame.js';
import type { Simulation } from '../../sim/index.js';
import { Surface } from '../canvas/surface.js';
import { inputOf } from '../input/page-input.js';
import { describeContact, describePose } from '../speech/descriptions.js';
import { COMMON_WORDS, createLanguage, localeOf } from '../speech/language.js';
import type { Words } from '../speech/language.js';
import type { World } from '../world/world.js';
import { pauseButton, touchPad } from './buttons.js';
import { instrumentStyles } from './instrument.styles.js';
import { Member } from './member.js';
import { FLAG, setting, WORDS } from './setting.js';

/** What an instrument adds to the shared shell. Every field is optional. */
export interface Shell {
  /** The key of the word that names it. Default `name`. */
  name?: string;
  role?: 'application' | 'img' | 'slider';
  /** For a slider: its value in degrees. */
  value?: number;
  /** Its present state, for screen readers. Default: the pose and the nearest contact. */
  description?: string;
  hint?: string;
  /** Leaves out the on-screen controls for touch. */
  noControls?: boolean;
  /** A message across the canvas. */
  notice?: string;
  /** @internal Whether it shows where the craft is, so that a heading alone is not enough. */
  showsPlace?: boolean;
  /** Classes of the canvas. `drags` keeps touches from scrolling the page. */
  classes?: string;
  /** Buttons for the corner, markup over the canvas, and markup beneath it. */
  tools?: unknown;
  overlay?: unknown;
  panel?: unknown;
  onPointerDown?: (event: PointerEvent) => void;
  /** @internal */
  onTouchMove?: (event: TouchEvent) => void;
  onWheel?: (event: WheelEvent) => void;
  /** Runs before steering, which leaves alone a key whose default is prevented. */
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** The word for why the craft is not moving, or may not be where it is shown. */
function doubtOf(
  { sim, paused }: World,
  { showsPlace }: Shell,
  isLead: boolean,
): string | undefined {
  const { fixes, located } = sim.view.craft;
  if (!fixes) return paused && isLead ? 'paused' : undefined;
  if (paused) return 'paused';
  if (sim.stale) return 'stale';
  const hasEnough = located || (!showsPlace && fixes.headingAt !== undefined);
  return hasEnough ? undefined : 'noFix';
}

/** The frame's class in a page that would otherwise size it wrongly. */
function layoutOf({ surface, ownerDocument }: Instrument): string {
  if (surface.isInline) return 'unsized';
  return ownerDocument.compatMode === 'BackCompat' ? 'quirks' : '';
}

/**
 * The base of every instrument: a canvas that is sized, themed, focusable and painted when its
 * world changes. A subclass gives `words` and `paint`.
 *
 * @csspart frame - The whole instrument.
 * @csspart canvas - Its canvas.
 * @csspart button - Every button. Each also has its own name, such as `pause`, `left` or `ahead`.
 * @csspart controls - The on-screen controls for touch.
 * @csspart hint - The line about the keys.
 * @csspart notice - A message across the canvas.
 * @cssprop --nav-background - The face.
 * @cssprop --nav-foreground - Text and strong marks.
 * @cssprop --nav-muted - Captions and fine ticks.
 * @cssprop --nav-grid - Grid lines and borders.
 * @cssprop --nav-accent - The craft, the needle and the focus ring.
 * @cssprop --nav-alert - Contacts and collisions.
 * @cssprop --nav-solid - The inside of obstacles.
 * @cssprop --nav-wall - The outline of obstacles.
 * @cssprop --nav-font - The font family.
 * @cssprop --nav-radius - The rounding of the corners.
 */
export abstract class Instrument extends Member {
  static override styles: CSSResultGroup = instrumentStyles;
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  /** This instrument's own words, in English. */
  static words: Words = {};

  /** Shows the world and takes no steering. */
  @setting(FLAG) readonly = false;
  /** Replacements for the words that it shows and says, as JSON. */
  @setting(WORDS) words: Words | undefined = undefined;

  /** @internal */
  readonly surface: Surface = new Surface(this, (frame) => this.paint(frame));
  /** @internal The highest in a world carries its pause button, and from 1 up the touch controls. */
  readonly prominence: number = 0;
  /** @internal Whether it moves by itself even in a still world. */
  blinks = false;
  #locale: string | undefined;

  /** @ignore */
  readonly language: Language = createLanguage(
    () => this.#locale,
    (key) =>
      this.words?.[key] ??
      this.world?.words?.[key] ??
      (this.constructor as typeof Instrument).words[key] ??
      (COMMON_WORDS as Words)[key],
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
    const view = this.sim?.view;
    if (!view || this.readonly) return !this.readonly;
    return view.craft.steerable && !view.craft.grounded && this.sim?.craft.state !== 'destroyed';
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
    if (name === 'readonly') this.world?.input.steering.releaseAll();
    this.world?.refresh();
  }

  /** @internal The words for descriptions and announcements. */
  get spokenLanguage(): Language {
    return this.language;
  }

  /** Where the craft is, in words. */
  protected describe(sim: Simulation): string {
    const language = this.spokenLanguage;
    const { x, y, colliding } = sim.craft;
    const contact = colliding ? sim.nearest(x, y) : sim.contacts[0];
    const pose = describePose(language, sim);
    return contact
      ? `${pose} ${describeContact(language, colliding ? 'collided' : 'near', contact)}`
      : pose;
  }

  protected override render() {
    this.#locale = localeOf(this);
    const { world, language } = this;
    const { word } = language;
    const shell = (world && this.shell?.(world.sim)) ?? {};
    const { role = this.readonly ? 'img' : 'application', value } = shell;
    const isLead = world?.roster.lead === this;
    const steerable = world && !this.readonly && world.sim.view.craft.steerable;
    const hint = shell.hint ?? (steerable && this.steers ? word('hint') : '');
    const description = shell.description ?? (world ? this.describe(world.sim) : '');
    const doubt = world && doubtOf(world, shell, isLead);
    const notice = world
      ? (shell.notice ?? (doubt && word(doubt)))
      : this.for && word('waiting', { id: this.for });
    const hasPad = steerable && this.steers && (this.prominence > 0 || world.roster.helm === this);
    const ifSlider = (text: unknown) => (role === 'slider' ? text : nothing);
    const restyle = () => this.surface.restyle();
    return html`<i class="probe page" @transitionend=${restyle}></i>
      <div
        class="frame ${layoutOf(this)}"
        part="frame"
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, shell)}
        @focusin=${() => world?.input.lookForGamepads()}
        @focusout=${this.#onBlur}
      >
        <i class="probe theme" @transitionend=${restyle}></i>
        <div class="stage">
          <i class="corner"></i><i class="corner"></i><i class="corner"></i>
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
            @pointerdown=${shell.onPointerDown}
            @contextrestored=${restyle}
            @touchmove=${shell.onTouchMove}
            @wheel=${shell.onWheel}
          ></canvas>
          ${shell.overlay}
          <div class="tools">
            ${shell.tools}${world?.playback.pausable && isLead ? pauseButton(world, language) : ''}
          </div>
          ${notice ? html`<p class="note notice" part="notice">${notice}</p>` : ''}
          <p id="hint" part="hint" class="note ${hint && !world?.input.steering.used ? 'new' : ''}">
            ${hint}
          </p>
        </div>
        ${shell.panel}${hasPad && !shell.noControls ? touchPad(world, language) : ''}
        <p id="state" hidden>${description}</p>
        ${isLead ? html`<p class="unseen" role="status" aria-live="polite">${world.announcer.text}</p>` : ''}
      </div>`;
  }

  #onKeyDown(event: KeyboardEvent, shell: Shell): void {
    const { world } = this;
    shell.onKeyDown?.(event);
    if (world && !this.readonly) world.input.keyDown(event);
    // A slide show round the instrument must not also act on a key that was used here.
    if (event.defaultPrevented) event.stopPropagation();
  }

  #onBlur({ relatedTarget }: FocusEvent): void {
    const { world } = this;
    const next = relatedTarget as Instrument;
    if (
      !world ||
      world.input.keys === 'page' ||
      this.renderRoot.contains(next) ||
      world.roster.instruments.has(next)
    )
      return;
    // Focus also leaves when a rendering removes a button, and that is no time to change the world.
    queueMicrotask(() => {
      if (!world.input.attended) world.input.lookAway();
    });
  }
}
