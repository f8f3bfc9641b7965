import { extentOf } from '../../geometry/extent.js';
import { compose, transformPoints, translation } from '../../geometry/matrix.js';
import type { Matrix } from '../../geometry/matrix.js';
import type { Scope } from '../choice.js';
import { describe, Draft } from '../draft.js';
import { budget, checkDepth, FILE_LIMITS } from '../file-limits.js';
import { listOf } from '../json.js';
import type { Level, LevelOptions } from '../level.js';
import { quote } from '../messages.js';
import type { ParsedFile } from '../parse-file.js';
import type { Layer, MapObject, TiledMap } from './format.js';
import { toTiledJson } from './from-xml.js';
import { resolvePath, startLinks } from './links.js';
import type { LoadLink } from './links.js';
import { applyTemplate, numberOf, objectShape, tileObjectShapes } from './objects.js';
import { readTileLayer } from './tile-layer.js';
import type { Grid } from './tile-layer.js';
import { loadTilesets, traitsOf, withoutFlips } from './tilesets.js';
import type { TileKind, Tilesets } from './tilesets.js';

/** What is the same for every layer of a map. */
interface Reading {
  map: TiledMap;
  draft: Draft;
  grid: Grid;
  tilesets: Tilesets;
  load: LoadLink;
}

/** A layer, as those around it place it. */
interface Place {
  scope: Scope;
  matrix: Matrix;
  /** The layer that hides it. */
  hiddenBy?: Layer;
}

const isShown = ({ visible = true }: Layer | MapObject) => Boolean(visible);

function reserveNames(layer: Layer, draft: Draft, depth = 0): void {
  checkDepth(depth);
  for (const item of [layer, ...listOf(layer.objects)]) {
    draft.choice.reserve([item.name, item.class, item.type, item.id]);
  }
  for (const inner of listOf(layer.layers)) reserveNames(inner, draft, depth + 1);
}

const hintAtHidden = (draft: Draft, { name }: Layer) =>
  draft.hint(`${describe('the layer', name)} is hidden, so select it by its name`);

async function readObject(instance: MapObject, place: Place, { draft, tilesets, load }: Reading) {
  const path = instance.template && resolvePath(instance.template);
  const template = path ? await load('template', path) : {};
  const object = path ? applyTemplate(instance, template?.object) : instance;
  const { id, name, gid = 0 } = object;
  let tile: TileKind | undefined;
  if (withoutFlips(instance.gid)) tile = tilesets.find(gid);
  else if (withoutFlips(gid)) tile = await tilesets.findInTemplate(gid, template?.tileset, path);

  const className = object.class || object.type || tile?.className;
  const traits = () => [...traitsOf(object), ...(tile?.traits ?? [])];
  const scope = draft.choice.enter(place.scope, [name, className, id], traits);
  // Without its template, an object's shape is unknown.
  if (!scope.wanted || !template || object.text) return;
  if (place.hiddenBy) return hintAtHidden(draft, place.hiddenBy);
  if (!isShown(object)) return draft.hint(`${describe('the object', name || id)} is hidden`);
  const { matrix } = place;
  const parts = tile ? tileObjectShapes(object, tile, matrix) : [objectShape(object, matrix)];
  draft.add(parts, { what: 'object', scope, id, label: name });
}

/** Most tile layers are scenery, so only those that `select` names load, or the tiles that it names. */
async function readTiles(layer: Layer, place: Place, { draft, grid, tilesets }: Reading) {
  const { scope, matrix, hiddenBy } = place;
  const isChosen = (tile: TileKind) => {
    const { selected, wanted } = draft.choice.enter(scope, [], () => tile.traits);
    return selected && wanted;
  };
  const hasChosenTiles = !draft.choice.isEmpty && tilesets.described.filter(isChosen).length > 0;
  if (!hasChosenTiles && !(scope.selected && scope.wanted)) {
    if (scope.wanted)
      draft.hint(`a tile layer loads when selected, as in select=${quote(layer.name)}`);
    return;
  }
  if (hiddenBy) return hintAtHidden(draft, hiddenBy);
  const parts = await readTileLayer(layer, matrix, grid, (gid) => {
    const tile = tilesets.find(gid);
    return isChosen(tile) ? tile : undefined;
  }).catch((error: Error) => {
    throw new Error(`${describe('layer', layer.name)}: ${error.message}`);
  });
  draft.add(parts, { what: 'layer', scope, id: layer.name });
}

async function readLayer(layer: Layer, outer: Place, reading: Reading): Promise<void> {
  const { map, draft, grid } = reading;
  const { name, offsetx, offsety, x = 0, y = 0, chunks, data } = layer;
  const scope = draft.choice.enter(outer.scope, [name, layer.class], () => traitsOf(layer));
  const matrix = compose(
    outer.matrix,
    translation(numberOf(offsetx), numberOf(offsety)),
    // Old versions placed layers by x and y, in cells.
    translation(x * grid.tilewidth, y * grid.tileheight),
  );
  // Collision layers are often kept hidden, so naming a layer shows it.
  const hider = isShown(layer) ? outer.hiddenBy : layer;
  const place = { scope, matrix, hiddenBy: scope.named ? undefined : hider };

  const cellsToWorld = compose(matrix, [grid.tilewidth, 0, 0, grid.tileheight, 0, 0]);
  for (const { x = 0, y = 0, width = 0, height = 0 } of listOf(chunks)) {
    draft.span(extentOf([transformPoints(cellsToWorld, [x, y, x + width, y + height])]));
  }
  if (chunks || (data !== undefined && !map.infinite)) await readTiles(layer, place, reading);
  for (const object of listOf(layer.objects)) await readObject(object, place, reading);
  for (const inner of listOf(layer.layers)) await readLayer(inner, place, reading);
}

export async function readTiledMap(file: ParsedFile, options: LevelOptions): Promise<Level> {
  const map = toTiledJson(file);
  const { orientation = 'orthogonal', tilewidth = 0, tileheight = 0, width = 0, height = 0 } = map;
  if (orientation !== 'orthogonal') {
    throw new Error(`the orientation ${quote(orientation)} is not supported, only "orthogonal"`);
  }
  if (!(tilewidth > 0 && tileheight > 0)) throw new Error('the map has no tilewidth or tileheight');

  const draft = new Draft('tiled', file, options);
  const load = startLinks(options, draft.report);
  const grid = { tilewidth, tileheight, spendCells: budget(FILE_LIMITS.cells, 'cells') };
  const reading = { map, draft, grid, load, tilesets: await loadTilesets(map, load) };
  if (!draft.choice.isEmpty) reserveNames(map, draft);
  const top = { scope: draft.choice.top, matrix: translation() };
  for (const layer of listOf(map.layers)) await readLayer(layer, top, reading);

  const page = { x: 0, y: 0, width: width * tilewidth, height: height * tileheight };
  return draft.finish(!map.infinite && width > 0 && height > 0 ? page : undefined);
}
