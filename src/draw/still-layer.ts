import type { CraftFrame } from './frame.js';

/** Whether two lists hold the same things in the same order. */
export const sameInputs = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((input, i) => input === b[i]);

/** A canvas to paint on once and copy from. A browser that is short of memory may wipe it. */
export function createLayer({ context }: CraftFrame, onWipe: () => void): HTMLCanvasElement {
  const canvas = context.canvas.ownerDocument.createElement('canvas');
  canvas.addEventListener('contextrestored', () => {
    onWipe();
    context.canvas.dispatchEvent(new Event('contextrestored'));
  });
  return canvas;
}

/** Runs a painter on a layer, with a frame of the layer's size. */
export function paintOn(
  canvas: HTMLCanvasElement,
  frame: CraftFrame,
  paint: (layer: CraftFrame) => void,
) {
  const { ratio } = frame;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.save();
  context.scale(ratio, ratio);
  context.lineCap = context.lineJoin = 'round';
  paint({ ...frame, context, width: canvas.width / ratio, height: canvas.height / ratio });
  context.restore();
}

/** A picture that is copied in place of being painted, once it has been the same for two frames. */
export class StillLayer {
  #canvas: HTMLCanvasElement | undefined;
  #inputs: unknown[] = [];
  #isKept = false;

  /** `inputs` are all that the picture depends on, beside the frame's size and look. */
  paint(frame: CraftFrame, inputs: unknown[], paint: (frame: CraftFrame) => void): void {
    const { context, width, height, ratio, theme, without } = frame;
    const all = [width, height, ratio, theme, without, ...inputs];
    if (!sameInputs(all, this.#inputs)) {
      [this.#inputs, this.#isKept] = [all, false];
      return paint(frame);
    }
    const canvas = (this.#canvas ??= createLayer(frame, () => (this.#isKept = false)));
    if (!this.#isKept) {
      canvas.width = context.canvas.width;
      canvas.height = context.canvas.height;
      paintOn(canvas, frame, paint);
      this.#isKept = true;
    }
    context.drawImage(canvas, 0, 0, canvas.width / ratio, canvas.height / ratio);
  }
}
