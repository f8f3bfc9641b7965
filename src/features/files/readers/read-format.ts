import { readGeoJsonObject } from './geojson/read-geojson.js';
import type { Chart, Level, LevelFormat, LevelInput, LevelOptions } from './level.js';
import { parseFile } from './parse-file.js';
import { formatOf } from './read-level.js';
import { readSvgTree } from './svg/read-svg.js';
import { readTiledMap } from './tiled/read-tiled.js';

async function parseAs(expected: LevelFormat, input: LevelInput) {
  const file = await parseFile(input);
  const format = formatOf(file);
  if (format !== expected) throw new Error(`expected the format ${expected}, found ${format}`);
  return file;
}

/** As `readLevel`, for SVG alone. A bundler can then drop the other readers. */
export async function readSvg(input: LevelInput, options: LevelOptions = {}): Promise<Level> {
  return readSvgTree(await parseAs('svg', input), options);
}

/** As `readLevel`, for Tiled maps alone, TMX or JSON. */
export async function readTiled(input: LevelInput, options: LevelOptions = {}): Promise<Level> {
  return readTiledMap(await parseAs('tiled', input), options);
}

/** As `readLevel`, for GeoJSON alone. The level always has its projection. */
export async function readGeoJson(input: LevelInput, options: LevelOptions = {}): Promise<Chart> {
  return readGeoJsonObject(await parseAs('geojson', input), options);
}
