import type { ReactiveController, ReactiveElement } from 'lit';
import type { Frame, Language, Theme } from '../../draw/frame.js';
import type { Point } from '../../geometry/space.js';
import type { World } from '../world/world.js';
import { canvasWatchOf } from './canvas-watch.js';
import type { Watched } from './canvas-watch.js';
import { enlargementOf, locateOn } from './placement.js';
import { readTheme } from './theme.js';

/** Browsers refuse canvases much larger than this many device pixels a side. */
const LARGEST = 8192;

interface Host extends ReactiveElement {
  readonly world: World | undefined;
  readonly language: Language;
}

/** Keeps an instrument's canvas sized, sharp and in the page's colours, and hands out frames. */
export class Surface implements ReactiveController, Watched {
  width = 0;
  height = 0;
  visible = false;
  /** Whether the next frame should paint. */
  dirty = true;
  #canvas: HTMLCanvasElement | undefined;
  #theme: Theme | undefined;
  #enlargement = 1;
  #isInView = false;
  #unwatch: (() => void) | undefined;
  readonly #host: Host;
  readonly #painter: (frame: Frame) => unknown;

  constructor(host: Host, painter: (frame: Frame) => unknown) {
    this.#host = host;
    this.#painter = painter;
    host.addController(this);
  }

  hostConnected(): void {
    this.#theme = undefined;
    this.hostUpdated();
  }

  hostUpdated(): void {
    const host = this.#host;
    this.#canvas ??= host.renderRoot.querySelector('canvas') ?? undefined;
    if (this.#canvas && host.isConnected)
      this.#unwatch ??= canvasWatchOf(host.ownerDocument).add(host, this.#canvas, this);
  }

  hostDisconnected(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.visible = this.#isInView = false;
  }

  resize({ width, height }: DOMRectReadOnly): void {
    this.width = width;
    this.height = height;
    this.restyle();
    // At once, or the canvas would show stretched for a frame.
    this.paint(this.#host.world?.clock.now() ?? 0);
  }

  show(isInView: boolean): void {
    this.#isInView = isInView;
    if (isInView) this.restyle();
    else this.#updateVisible();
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
    if (world && !world.roster.onScreen) world.playback.pauseActivity();
    world?.scheduler.wake();
  }

  /** A pointer's place in the canvas's CSS pixels. */
  locate(event: MouseEvent): Point {
    return locateOn(this.#canvas as HTMLCanvasElement, event);
  }

  checkScale(): void {
    if (this.#canvas && enlargementOf(this.#canvas) !== this.#enlargement) this.restyle();
  }

  /** A page is printed whole, with what has not been scrolled to. */
  preparePrint(): void {
    if (this.dirty) this.paint(this.#host.world?.clock.now() ?? 0);
  }

  paint(time: number): void {
    const host = this.#host;
    const { world } = host;
    const { width, height } = this;
    const canvas = this.#canvas;
    const context = canvas?.getContext('2d');
    this.dirty = false;
    if (!canvas || !context || width < 1 || height < 1) return;
    if (!this.#theme) this.#enlargement = enlargementOf(canvas);
    this.#theme ??= readTheme(host, host.renderRoot.querySelector('.theme') as HTMLElement);
    const theme = this.#theme;
    const ratio = Math.min(
      (host.ownerDocument.defaultView?.devicePixelRatio ?? 1) * this.#enlargement,
      LARGEST / Math.max(width, height),
    );
    const [columns, rows] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== columns) canvas.width = columns;
    if (canvas.height !== rows) canvas.height = rows;
    context.resetTransform();
    context.clearRect(0, 0, columns, rows);
    context.fillStyle = theme.background;
    context.fillRect(0, 0, columns, rows);
    if (!world) return;
    context.save();
    context.scale(ratio, ratio);
    context.lineCap = context.lineJoin = 'round';
    context.beginPath();
    const { sim, pose, paused } = world;
    const { blend } = world.scheduler;
    const calm = theme.reducedMotion || paused;
    try {
      this.dirty =
        this.#painter({
          ...host.language,
          context,
          width,
          height,
          ratio,
          theme,
          sim,
          pose,
          blend,
          time,
          calm,
        }) === true;
    } finally {
      context.restore();
    }
  }
}
