// The arc converter alone.
declare module 'svgpath/lib/a2c.js' {
  /** Takes x1, y1, x2, y2, largeArc, sweep, rx, ry, rotation. Gives cubics of 8 numbers. */
  export default function arcToCubics(...arc: number[]): number[][];
}
