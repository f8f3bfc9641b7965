/** A table of numbers that grows. Its arrays are replaced when it does. */
export class Rows {
  count = 0;
  numbers: Float64Array;
  /** The same memory, for columns that hold two whole numbers in the room of one number. */
  integers: Int32Array;

  constructor(readonly width: number) {
    this.numbers = new Float64Array(16 * width);
    this.integers = new Int32Array(this.numbers.buffer);
  }

  get bytes(): number {
    return this.numbers.byteLength;
  }

  /** Gives the offset of a new row, which holds whatever was there. */
  add(): number {
    const at = this.count++ * this.width;
    if (at === this.numbers.length) {
      const { numbers } = this;
      this.numbers = new Float64Array(Math.ceil(1.3 * this.count) * this.width);
      this.integers = new Int32Array(this.numbers.buffer);
      this.integers.set(new Int32Array(numbers.buffer));
    }
    return at;
  }

  /** Adds a copy of a row of the same width. */
  copy(from: Int32Array, at: number): void {
    const to = this.add();
    const { integers, width } = this;
    for (let i = 0; i < 2 * width; i++) integers[2 * to + i] = from[2 * at + i];
  }
}
