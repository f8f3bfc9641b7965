import { compose, transformPoints, translation } from '../../geometry/matrix.js';
import type { Matrix } from '../../geometry/matrix.js';
import { TOP_SCOPE } from '../choice.js';
import type { Scope } from '../choice.js';
import { describe, startDraft } from '../draft.js';
import { budget, checkLimit, FILE_LIMITS } from '../file-limits.js';
import { listOf } from '../json.js';
import type { Level, LevelOptions } from '../level.js';
import { quote } from '../messages.js';
import type { ParsedFile } from '../parse-file.js';
import { readCells, withoutFlips } from './cells.js';
import type { Layer, MapObject, Tileset } from './format.js';
import { toTiledJson } from './from-xml.js';
import { resolvePath, startLinks } from './links.js';
import { objectShape, tileBox } from './objects.js';
import { traceCells } from './trace.js';

const isShown = ({ visible = true }: Layer | MapObject) => Boolean(visible);

export async function readTiledMap(file: ParsedFile, options: LevelOptions): Promise<Level> {
  const map = toTiledJson(file);
  const { orientation = 'orthogonal', tilewidth = 0, tileheight = 0, width = 0, height = 0 } = map;
  if (orientation !== 'orthogonal') {
    throw new Error(`the orientation ${quote(orientation)} is not supported, only "orthogonal"`);
  }
  if (!(tilewidth > 0 && tileheight > 0)) throw new Error('the map has no tilewidth or tileheight');

  const { enter, report, add, finish } = startDraft('tiled', options);
  const load = startLinks(options, report);
  const spendCells = budget(FILE_LIMITS.cells, 'cells');
  const chunkCorners: number[][] = [];

  /** A tileset that is missing keeps its place in the ids, and has the map's tile size. */
  const loadTileset = async (link: Tileset, from?: string) => {
    const tileset = link.source ? await load('tileset', resolvePath(link.source, from)) : link;
    if (Array.isArray(tileset?.tiles)) {
      tileset.tiles = Object.fromEntries(listOf(tileset.tiles).map((tile) => [tile.id, tile]));
    }
    return { tileset: tileset ?? { tilewidth, tileheight }, firstgid: link.firstgid ?? 1 };
  };
  const links = listOf(map.tilesets);
  checkLimit(links.length, FILE_LIMITS.linkedFiles, 'tilesets');
  const tilesets = await Promise.all(links.map((link) => loadTileset(link)));

  const readObject = async (instance: MapObject, parent: Scope, matrix: Matrix, shown: boolean) => {
    const path = instance.template && resolvePath(instance.template);
    const template = path ? await load('template', path) : {};
    const object: MapObject = Object.assign(Object.create(Object(template?.object)), instance);
    const gid = withoutFlips(object.gid);
    let box, tile;
    if (gid) {
      // A template numbers tiles by its own tileset.
      const { tileset, firstgid } =
        (instance.gid && tilesets.findLast(({ firstgid }) => firstgid <= gid)) ||
        (await loadTileset(template?.tileset ?? { tilewidth, tileheight }, path));
      tile = tileset.tiles?.[gid - firstgid];
      box = tileBox(object, tileset, tile);
    }
    const className = object.class || object.type || tile?.class || tile?.type;
    const scope = enter(parent, [object.name, className, object.id]);
    // Without its template, an object's shape is unknown.
    if (scope.wanted && shown && isShown(object) && template && !object.text) {
      add([objectShape(object, matrix, box)], 'object', object.id, object.name);
    }
  };

  const readLayers = async (
    { layers }: Layer,
    parent: Scope,
    outer: Matrix,
    outerShown: boolean,
  ) => {
    for (const layer of listOf(layers)) {
      const { name, offsetx, offsety, x = 0, y = 0, chunks, data } = layer;
      const scope = enter(parent, [name, layer.class]);
      // Collision layers are often kept hidden, so naming a layer shows it.
      const shown = scope.named || (outerShown && isShown(layer));
      // Old versions placed layers by x and y, in cells.
      const matrix = compose(
        outer,
        translation(offsetx, offsety),
        translation(x * tilewidth, y * tileheight),
      );
      const cellsToWorld = compose(matrix, [tilewidth, 0, 0, tileheight, 0, 0]);

      for (const { x = 0, y = 0, width = 0, height = 0 } of listOf(chunks)) {
        chunkCorners.push(transformPoints(cellsToWorld, [x, y, x + width, y + height]));
      }
      if (
        scope.selected &&
        scope.wanted &&
        shown &&
        (chunks || (data !== undefined && !map.infinite))
      ) {
        const cells = await readCells(layer, spendCells).catch((error: Error) => {
          throw new Error(`${describe('layer', name)}: ${error.message}`);
        });
        const rings = traceCells(cells).map((ring) => transformPoints(cellsToWorld, ring));
        if (rings.length) add([{ kind: 'polygon', rings }], 'layer', name);
      }
      for (const object of listOf(layer.objects)) await readObject(object, scope, matrix, shown);
      await readLayers(layer, scope, matrix, shown);
    }
  };
  await readLayers(map, TOP_SCOPE, translation(), true);

  const page = { x: 0, y: 0, width: width * tilewidth, height: height * tileheight };
  return finish(!map.infinite && width > 0 && height > 0 ? page : undefined, chunkCorners);
}
