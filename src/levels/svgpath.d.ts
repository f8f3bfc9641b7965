// The parser and the arc converter alone: under half the bytes of the whole library.
declare module 'svgpath/lib/path_parse.js' {
  export default function parse(data: string): { err: string; segments: [string, ...number[]][] };
}

declare module 'svgpath/lib/a2c.js' {
  /** Takes x1, y1, x2, y2, largeArc, sweep, rx, ry, rotation. Gives cubics of 8 numbers. */
  export default function arcToCubics(...arc: number[]): number[][];
}
