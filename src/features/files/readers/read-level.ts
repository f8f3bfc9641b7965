import { quote } from '../../../text/messages.js';
import { readGeoJsonObject } from './geojson/read-geojson.js';
import type { Level, LevelFormat, LevelInput, LevelOptions } from './level.js';
import { parseFile, wrongFormat } from './parse-file.js';
import type { ParsedFile } from './parse-file.js';
import { readSvgTree } from './svg/read-svg.js';
import { readTiledMap } from './tiled/read-tiled.js';

export function formatOf({ xml, json = {} }: ParsedFile): LevelFormat {
  if (xml?.name === 'svg') return 'svg';
  // Old Tiled JSON has no type.
  if (xml?.name === 'map' || (json.layers && json.tilewidth)) return 'tiled';
  if (json.type && (json.features || json.geometries || json.coordinates || 'geometry' in json)) {
    return 'geojson';
  }
  if (xml) throw wrongFormat(`its root element is ${quote(xml.tag)}`);
  if (json.type) throw wrongFormat(`its type is ${quote(json.type)}`);
  throw wrongFormat('it is ordinary JSON, with no features, geometry or layers');
}

/**
 * Reads an SVG drawing, a Tiled map or GeoJSON, told apart by content. Rejects if the file cannot
 * be used at all. Lesser trouble goes into `problems`, and the rest loads.
 */
export async function readLevel(input: LevelInput, options: LevelOptions = {}): Promise<Level> {
  const file = await parseFile(input);
  const readers = { svg: readSvgTree, tiled: readTiledMap, geojson: readGeoJsonObject };
  return readers[formatOf(file)](file, options);
}
