import type { ReactiveElement } from 'lit';
import { Clock } from '../clock.js';
import type { World } from '../world/world.js';
import { picturesOf } from './pictures.js';
import type { Surface } from './surface.js';

export interface PictureOptions {
  /** A media type, by default `image/png`. */
  type?: string;
  /** For a lossy type, from 0 to 1. */
  quality?: number;
  /** Pixels to a CSS pixel, by default 2. */
  scale?: number;
}

type Tag = ReactiveElement & { readonly world: World | undefined; readonly surface: Surface };

const [LEAST_SCALE, MOST_SCALE] = [0.1, 16];
/** In ms. */
const LOOK_AGAIN = 20;

const clock = new Clock();
const pause = () =>
  new Promise<void>((resolve) => clock.timer(resolve).setAt(clock.now() + LOOK_AGAIN));

async function laidOutCanvasOf(tag: Tag): Promise<HTMLCanvasElement> {
  const name = `<${tag.localName}>`;
  while (tag.world?.isLoading) await pause();
  // One that has kept its poster for those files takes a moment more to put it away.
  if (tag.world && !tag.hasUpdated) await pause();
  if (!tag.world) throw new Error(`the ${name} is in no world, or waits for navdeck.ready(tag)`);
  tag.requestUpdate();
  await tag.updateComplete;
  const canvas = tag.renderRoot.querySelector('canvas');
  if (!canvas?.clientWidth || !canvas.clientHeight)
    throw new Error(`the ${name} shows no canvas, so it has no picture`);
  // No frame need have passed since it was laid out.
  const { width, height } = getComputedStyle(canvas);
  if (
    Math.abs(tag.surface.width - canvas.clientWidth) +
      Math.abs(tag.surface.height - canvas.clientHeight) >
    1
  )
    tag.surface.resize(new DOMRectReadOnly(0, 0, parseFloat(width), parseFloat(height)));
  return canvas;
}

/** @internal */
export async function pictureOf(tag: Tag, options: PictureOptions = {}): Promise<Blob> {
  const { type = 'image/png', quality, scale = 2 } = options;
  if (!(typeof scale === 'number' && scale >= LEAST_SCALE && scale <= MOST_SCALE))
    throw new RangeError(
      `scale must be a number from ${LEAST_SCALE} to ${MOST_SCALE}, got ${String(scale)}`,
    );
  const canvas = await laidOutCanvasOf(tag);
  const { surface, world } = tag;
  // Painting is what asks for the pictures of craft and marks.
  surface.paintNow();
  if (world) await Promise.allSettled(picturesOf(world).all.map((image) => image.decode()));
  const blob = await new Promise<Blob | null>((resolve, reject) => {
    try {
      surface.export(scale);
      canvas.toBlob(resolve, type, quality);
    } catch (cause) {
      const message =
        'it shows tiles or a picture from another origin, which the browser does not let a page save';
      reject((cause as Error).name === 'SecurityError' ? new Error(message, { cause }) : cause);
    } finally {
      surface.endExport();
    }
  });
  if (!blob) throw new Error('the picture is too large for the browser');
  if (blob.type !== type.toLowerCase()) throw new RangeError(`this browser cannot write ${type}`);
  return blob;
}
