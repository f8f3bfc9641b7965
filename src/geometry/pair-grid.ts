import type { Point, Space } from './space.js';

/** Keeps the work linear when thousands are heaped on one spot. */
const MOST_NEIGHBOURS = 256;

/** Finds the pairs of points that lie close together, by a counting sort into square cells. */
export class PairGrid {
  /** x, y and item index of each entry: first as gathered, then sorted by cell. */
  #gathered = new Float64Array();
  #sorted = new Float64Array();
  #cells = new Int32Array();
  #starts = new Int32Array();

  /** Reports each pair within `reach`, and across a wrap perhaps more than once. */
  search(items: Point[], reach: number, space: Space, report: (a: number, b: number) => void) {
    // In a wrapped world an item near the top or left edge is entered again past the far one.
    if (this.#cells.length < items.length * 4) {
      const room = items.length * 5;
      this.#gathered = new Float64Array(room * 3);
      this.#sorted = new Float64Array(room * 3);
      this.#cells = new Int32Array(room);
      this.#starts = new Int32Array(room * 4 + 16);
    }
    const gathered = this.#gathered;
    const sorted = this.#sorted;
    const cells = this.#cells;
    const starts = this.#starts;
    const { loopX, loopY } = space;
    const seamX = loopX ? space.left + reach : -Infinity;
    const seamY = loopY ? space.top + reach : -Infinity;
    let count = 0;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let i = 0; i < items.length; i++) {
      const { x, y } = items[i];
      const copies = +(x < seamX) + 2 * +(y < seamY);
      for (let copy = 0; copy <= copies; copy++) {
        if (copy & ~copies) continue;
        const entryX = (gathered[count * 3] = x + (copy & 1) * loopX);
        const entryY = (gathered[count * 3 + 1] = y + (copy >> 1) * loopY);
        gathered[count++ * 3 + 2] = i;
        if (entryX < minX) minX = entryX;
        if (entryX > maxX) maxX = entryX;
        if (entryY < minY) minY = entryY;
        if (entryY > maxY) maxY = entryY;
      }
    }
    if (count < 2) return;

    // About two cells for each entry, however thinly or unevenly they are spread.
    const width = maxX - minX;
    const height = maxY - minY;
    const size = Math.max(
      reach,
      Math.sqrt((width * height) / count / 2),
      ((width + height) / count) * 2,
    );
    const scale = 1 / size;
    // A spare column and row let every cell look right and down without a test.
    const columns = ((width * scale) | 0) + 2;
    const total = columns * (((height * scale) | 0) + 2) + 2;
    starts.fill(0, 0, total);
    for (let i = 0; i < count; i++) {
      const row = ((gathered[i * 3 + 1] - minY) * scale) | 0;
      starts[(cells[i] = row * columns + (((gathered[i * 3] - minX) * scale) | 0))]++;
    }
    for (let cell = 0, sum = 0; cell < total; cell++) starts[cell] = sum += starts[cell];
    for (let i = 0; i < count; i++) {
      const to = --starts[cells[i]] * 3;
      sorted[to] = gathered[i * 3];
      sorted[to + 1] = gathered[i * 3 + 1];
      sorted[to + 2] = gathered[i * 3 + 2];
    }

    for (let i = 0; i < count; i++) {
      const x = sorted[i * 3];
      const y = sorted[i * 3 + 1];
      const cell = (((y - minY) * scale) | 0) * columns + (((x - minX) * scale) | 0);
      // Two runs of entries, walked as one: the rest of this cell and the next, and three below.
      const beside = starts[cell + 2] - i - 1;
      const skip = starts[cell + columns - 1] - starts[cell + 2];
      const candidates = beside + starts[cell + columns + 2] - starts[cell + columns - 1];
      for (let k = 0, room = MOST_NEIGHBOURS; k < candidates && room; k++) {
        const j = (i + 1 + k + skip * +(k >= beside)) * 3;
        const dx = sorted[j] - x;
        const dy = sorted[j + 1] - y;
        if (dx * dx + dy * dy > reach * reach) continue;
        room--;
        report(sorted[i * 3 + 2] | 0, sorted[j + 2] | 0);
      }
    }
  }
}
