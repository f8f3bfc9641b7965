import type { ReactiveController, ReactiveElement } from 'lit';
import type { CraftFrame } from '../../draw/frame.js';
import { Labels } from '../../draw/labels.js';
import type { Bounds } from '../../geometry/shapes.js';

const OVER_THE_CANVAS = '.tools, .stage > .notice, .status > *';
/** What covers more than this share of the canvas is a veil or a layout, and labels show through it. */
const LARGEST_SHARE = 1 / 3;
const MARGIN = 3;

/** Keeps a canvas's labels clear of the buttons, messages and slotted content that lie over it. */
export class LabelRoom implements ReactiveController {
  /** By their centres. They are measured once for each rendering, not for each frame. */
  #covered: Bounds[] | undefined;
  #size = '';
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    this.#covered = undefined;
  }

  labelsFor(frame: CraftFrame): Labels {
    const size = `${frame.width} ${frame.height}`;
    if (!this.#covered || size !== this.#size) this.#covered = this.#measure(frame);
    this.#size = size;
    const labels = new Labels(frame);
    for (const box of this.#covered) labels.reserve(box, box.width + MARGIN, box.height + MARGIN);
    return labels;
  }

  #measure({ context, width, height }: CraftFrame): Bounds[] {
    const root = this.#host.renderRoot;
    const slotted = root.querySelector<HTMLSlotElement>('[name=overlay]')?.assignedElements() ?? [];
    const canvas = context.canvas.getBoundingClientRect();
    const scale = width / canvas.width;
    const boxes = [...root.querySelectorAll(OVER_THE_CANVAS), ...slotted].map((element) => {
      const box = element.getBoundingClientRect();
      return {
        x: (box.x + box.width / 2 - canvas.x) * scale,
        y: (box.y + box.height / 2 - canvas.y) * scale,
        width: box.width * scale,
        height: box.height * scale,
      };
    });
    return boxes.filter(
      (box) => box.width && box.width * box.height < LARGEST_SHARE * width * height,
    );
  }
}
