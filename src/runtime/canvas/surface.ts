import type { ReactiveController, ReactiveElement } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { Frame, Language, Theme } from '../../draw/frame.js';
import type { Look } from '../../draw/look.js';
import type { Point } from '../../geometry/space.js';
import type { World } from '../world/world.js';
import { canvasWatchOf } from './canvas-watch.js';
import type { Watched } from './canvas-watch.js';
import { backgroundKeyOf } from './page-background.js';
import { picturesOf } from './pictures.js';
import { clientPointOf, enlargementOf, locateOn } from './placement.js';
import { fitText } from './text-fit.js';
import { readTheme } from './theme.js';

/** Browsers refuse canvases much larger than this many device pixels a side. */
const LARGEST = 8192;
/** Pixels to a CSS pixel on paper, which is about 300 to an inch. */
const PRINT_DENSITY = 3;

interface Host extends ReactiveElement {
  readonly world: World | undefined;
  readonly language: Language;
  /** Places the touch buttons, where it has any. */
  fitPad(frame: HTMLElement): void;
}

/** Keeps an instrument's canvas sized, sharp and in the page's colours, and hands out frames. */
export class Surface implements ReactiveController, Watched {
  width = 0;
  height = 0;
  visible = false;
  /** Whether the page has made its tag inline, as some style resets do. */
  isInline = false;
  /** Whether the next frame should paint. */
  dirty = true;
  /** Whether it changes so slowly that, in a moving world, it is painted only with the text. */
  isUnhurried = false;
  /** Whether it is only text in a sentence. */
  isBareText = false;
  /** Whether the device, or the page's CSS, has its touch controls shown. */
  showsPad = false;
  /** Whether its text and its touch buttons have yet to be fitted to a new size. */
  #mayNotFit = false;
  #look: Look = { theme: 'auto', without: new Set() };
  #canvas: HTMLCanvasElement | null = null;
  #theme: Theme | undefined;
  /** What lay behind the tag when the theme was read. */
  #backgroundKey = '';
  #enlargement = 1;
  /** Pixels to a CSS pixel, while it is painted for something other than the screen. */
  #density: number | undefined;
  #isInView = false;
  #unwatch: (() => void) | undefined;
  readonly #findCraftId: () => string | undefined;
  readonly #host: Host;
  readonly #painter: (frame: Frame) => unknown;

  constructor(
    host: Host,
    painter: (frame: Frame) => unknown,
    findCraftId: () => string | undefined,
  ) {
    this.#findCraftId = findCraftId;
    this.#host = host;
    this.#painter = painter;
    host.addController(this);
  }

  hostConnected(): void {
    this.#theme = undefined;
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  /** An instrument may have no canvas, or get another. */
  hostUpdated(): void {
    const host = this.#host;
    if (!host.isConnected) return;
    const canvas = this.#canvas?.isConnected
      ? this.#canvas
      : host.renderRoot.querySelector('canvas');
    if (canvas !== this.#canvas) {
      this.hostDisconnected();
      this.#canvas = canvas;
      this.width = this.height = 0;
    }
    this.#unwatch ??= canvasWatchOf(host.ownerDocument).add(host, canvas, this);
  }

  /** The craft that it shows, unless the one that it asks for is not there. */
  get craft(): CraftHandle | undefined {
    const sim = this.#host.world?.sim;
    return sim?.craftById(this.#findCraftId() || sim.view.craft.id);
  }

  get hasButtons(): boolean {
    return !this.isBareText && !this.#look.without.has('buttons');
  }

  get look(): Look {
    return this.#look;
  }

  set look(look: Look) {
    const before = this.#look;
    const isSame =
      look.theme === before.theme && `${[...look.without]}` === `${[...before.without]}`;
    if (isSame) return;
    this.#look = look;
    this.#theme = undefined;
    this.#host.world?.refresh();
  }

  hostDisconnected(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.visible = this.#isInView = false;
  }

  resize({ width, height }: DOMRectReadOnly): void {
    this.width = width;
    this.height = height;
    this.#mayNotFit = true;
    this.#enlargement = this.#measureEnlargement();
    this.restyle();
  }

  resizeTag(): void {
    this.#mayNotFit = true;
    this.dirty = true;
    this.#host.world?.scheduler.wake();
  }

  /** Touch buttons that hang beneath the instrument may have scrolled out of reach. */
  refitPad(): void {
    const frame = this.#canvas?.closest<HTMLElement>('.frame[data-pad]');
    if (frame) this.#host.fitPad(frame);
  }

  show(isInView: boolean): void {
    this.#isInView = isInView;
    this.isInline = getComputedStyle(this.#host).display === 'inline';
    this.#host.requestUpdate();
    if (!isInView) return this.#updateVisible();
    this.#enlargement = this.#measureEnlargement();
    this.restyle();
  }

  restyle(): void {
    this.#theme = undefined;
    this.#updateVisible();
    this.#host.requestUpdate();
    this.#host.world?.refresh();
  }

  #updateVisible(): void {
    const { world } = this.#host;
    const visible = this.#isInView && getComputedStyle(this.#host).visibility === 'visible';
    if (visible === this.visible) return;
    this.visible = visible;
    if (world && !visible && !world.roster.showsScene) world.playback.pauseActivity();
    world?.scheduler.wake();
  }

  /** A pointer's place in the canvas's CSS pixels. */
  locate(event: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    return locateOn(this.#canvas as HTMLCanvasElement, event);
  }

  /** The other way round. */
  toClient(at: Point): Point {
    return clientPointOf(this.#canvas as HTMLCanvasElement, at);
  }

  checkScale(): void {
    const before = this.#enlargement;
    this.#enlargement = this.#measureEnlargement();
    if (this.#enlargement !== before) this.restyle();
  }

  checkBackground(): void {
    if (this.#theme && this.visible && backgroundKeyOf(this.#host) !== this.#backgroundKey)
      this.restyle();
  }

  #measureEnlargement(): number {
    return this.#canvas ? enlargementOf(this.#canvas) : 1;
  }

  /** Gives the canvas as many pixels as it covers, and tells how many that is to a CSS pixel. */
  fitCanvas(): number {
    const { width, height } = this;
    const canvas = this.#canvas;
    if (!canvas || width < 1 || height < 1) return 1;
    const onScreen = (canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1) * this.#enlargement;
    const ratio = Math.min(this.#density ?? onScreen, LARGEST / Math.max(width, height));
    const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== columns) canvas.width = columns;
    if (canvas.height !== rows) canvas.height = rows;
    return ratio;
  }

  /** Without waiting for a frame: a resized canvas would show stretched until then. */
  paintNow(): void {
    this.#paint(this.#host.world?.clock.now() ?? 0);
  }

  /** Whether it is being painted for paper or a file, which show no tools. */
  get isForExport(): boolean {
    return !!this.#density;
  }

  /** Paints a still with this many pixels to a CSS pixel. It stays until `endExport`. */
  export(density: number): void {
    this.#density = density;
    this.#theme = undefined;
    this.#paint(0);
  }

  endExport(): void {
    this.#density = this.#theme = undefined;
    this.paintNow();
  }

  print(): void {
    this.export(PRINT_DENSITY);
    const canvas = this.#canvas;
    if (!canvas || this.width < 1 || this.height < 1) return;
    // Chromium puts the last drawing calls into a PDF. Hatching becomes thousands of tiles there, and
    // a sweep a program for each pixel. So the last call copies the finished picture.
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, 0, 0);
    context.globalCompositeOperation = 'source-over';
  }

  /** In a frame. Sizes may change here, which they must not while the browser is telling of sizes. */
  paint(time: number): void {
    const frame = this.#mayNotFit && this.#canvas?.closest<HTMLElement>('.frame');
    this.#mayNotFit = false;
    if (frame) {
      this.#notePad(frame);
      this.#host.fitPad(frame);
      fitText(frame);
    }
    this.#paint(time);
  }

  #notePad(frame: HTMLElement): void {
    const showsPad = !!frame.querySelector<HTMLElement>('.pad')?.offsetHeight;
    if (showsPad && !this.showsPad) this.#host.requestUpdate();
    this.showsPad ||= showsPad;
  }

  #paint(time: number): void {
    const host = this.#host;
    const { world } = host;
    const { width, height } = this;
    const canvas = this.#canvas;
    const context = canvas?.getContext('2d');
    this.dirty = this.#mayNotFit;
    const hasRoom = width >= 1 && height >= 1;
    if (!canvas || !context || !(hasRoom || this.visible)) return;
    // Even with its canvas taken away, an instrument's text needs the theme to be settled.
    if (!this.#theme) {
      this.#theme = readTheme(host, canvas.closest('.frame') as HTMLElement, this.#look);
      this.#backgroundKey = backgroundKeyOf(host);
    }
    if (!hasRoom) return;
    const theme = this.#theme;
    const ratio = this.fitCanvas();
    const { width: columns, height: rows } = canvas;
    context.resetTransform();
    context.clearRect(0, 0, columns, rows);
    context.fillStyle = theme.background;
    if (!theme.clear) context.fillRect(0, 0, columns, rows);
    const { craft } = this;
    if (!world || !craft) return;
    context.save();
    context.scale(ratio, ratio);
    context.lineCap = context.lineJoin = 'round';
    context.beginPath();
    const { sim, chosenId } = world;
    const { blend } = world.scheduler;
    const calm = theme.reducedMotion || world.playback.held;
    try {
      this.dirty =
        this.#painter({
          ...host.language,
          context,
          width,
          height,
          ratio,
          theme,
          without: this.#look.without,
          sim,
          craft,
          chosenId,
          picture: (src) => picturesOf(world).loaded(src, host.ownerDocument),
          pose: world.poseOf(craft),
          blend,
          time,
          calm,
        }) === true || this.#mayNotFit;
    } finally {
      context.restore();
    }
  }
}
