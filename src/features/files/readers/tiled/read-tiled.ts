import { extentOf } from '../../../../geometry/extent.js';
import { compose, transformPoints, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { SimpleShape } from '../../../../geometry/shapes.js';
import { budget, checkDepth, FILE_LIMITS } from '../../../../text/file-limits.js';
import { listOf } from '../../../../text/json.js';
import { quote } from '../../../../text/messages.js';
import type { Scope } from '../choice.js';
import { describe, Draft } from '../draft.js';
import type { Level, LevelOptions } from '../level.js';
import type { ParsedFile } from '../parse-file.js';
import type { Layer, MapObject, TiledMap } from './format.js';
import { toTiledJson } from './from-xml.js';
import { resolvePath, startLinks } from './links.js';
import type { LoadLink } from './links.js';
import { applyTemplate, numberOf, objectShape, tileObjectShapes } from './objects.js';
import { solidityOf } from './solidity.js';
import { readTileLayer } from './tile-layer.js';
import type { Grid } from './tile-layer.js';
import { loadTilesets, traitsOf, withoutFlips } from './tilesets.js';
import type { TileKind, Tilesets } from './tilesets.js';

/** What all the layers of a map share. */
interface Reading {
  map: TiledMap;
  draft: Draft;
  grid: Grid;
  tilesets: Tilesets;
  load: LoadLink;
  /** Whether anything but markers has loaded so far. */
  hasWalls: boolean;
  /** The topmost tile layer skipped for not being marked solid. */
  lastScenery?: Layer;
}

/** A layer's state, inherited through its groups. */
interface Place {
  scope: Scope;
  matrix: Matrix;
  /** The layer that hides it. */
  hiddenBy?: Layer;
  /** The layer's own marking, or else its nearest group's. */
  isSolid?: boolean;
}

/** Names of marker objects, which do not count as walls. */
const MARKER = /spawn|start|player|goal|exit|finish/i;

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

const adviceOn = ({ name }: Layer) =>
  `a tile layer that is not marked as solid loads when selected, as in select=${quote(name)}`;

async function readObject(instance: MapObject, place: Place, reading: Reading) {
  const { draft, tilesets, load } = reading;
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
  const isPoint = parts.every((part) => part.kind === 'circle' && !part.radius);
  reading.hasWalls ||= !isPoint && !MARKER.test(`${name} ${className}`);
}

/** Most tile layers are scenery, so their tiles load only if they are selected or said to be solid. */
async function readTiles(layer: Layer, place: Place, reading: Reading) {
  const { draft, grid, tilesets } = reading;
  const { choice } = draft;
  const { scope, matrix, hiddenBy, isSolid } = place;
  const isChosen = (tile: TileKind) => {
    const { selected, wanted } = choice.enter(scope, [], () => tile.traits);
    return selected && wanted;
  };
  const loadsUnasked = (tile: TileKind) =>
    isSolid !== false &&
    (tile.isSolid ?? isSolid) &&
    choice.takesDefaults &&
    choice.enter(scope, [], () => tile.traits).wanted;
  const hasChosenTiles = !choice.isEmpty && tilesets.described.filter(isChosen).length > 0;
  const isAskedFor = hasChosenTiles || (scope.selected && scope.wanted);
  const mayBeSolid =
    scope.wanted && choice.takesDefaults && (isSolid ?? tilesets.described.some(loadsUnasked));
  if (hiddenBy && (isAskedFor || mayBeSolid)) return hintAtHidden(draft, hiddenBy);

  let parts: SimpleShape[] = [];
  try {
    if (isAskedFor || mayBeSolid) {
      parts = await readTileLayer(layer, matrix, grid, (gid) => {
        const tile = tilesets.find(gid);
        return isChosen(tile) || loadsUnasked(tile) ? tile : undefined;
      });
    }
  } catch (error) {
    const message = `${describe('layer', layer.name)}: ${(error as Error).message}`;
    if (isAskedFor || (isSolid && error instanceof RangeError))
      throw new Error(message, { cause: error });
    return draft.report(message);
  }
  draft.add(parts, { what: 'layer', scope, id: layer.name });
  if (parts.length) reading.hasWalls = true;
  else if (scope.wanted && !isAskedFor) {
    reading.lastScenery = layer;
    draft.hint(adviceOn(layer));
  }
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
  const saysSolid = solidityOf(layer);
  // Collision layers are often hidden, so a layer selected by name or marked solid still loads.
  const isRevealed = scope.named || (saysSolid && draft.choice.takesDefaults);
  const hider = isShown(layer) ? outer.hiddenBy : layer;
  const place = {
    scope,
    matrix,
    hiddenBy: isRevealed ? undefined : hider,
    isSolid: saysSolid ?? outer.isSolid,
  };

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
  const tilesets = await loadTilesets(map, load);
  const reading: Reading = { map, draft, grid, load, tilesets, hasWalls: false };
  if (!draft.choice.isEmpty) reserveNames(map, draft);
  const top = { scope: draft.choice.top, matrix: translation() };
  for (const layer of listOf(map.layers)) await readLayer(layer, top, reading);
  if (reading.lastScenery && !reading.hasWalls && !draft.isEmpty && draft.choice.takesDefaults)
    draft.report(`no walls were found; ${adviceOn(reading.lastScenery)}`);

  const page = { x: 0, y: 0, width: width * tilewidth, height: height * tileheight };
  const level = draft.finish(!map.infinite && width > 0 && height > 0 ? page : undefined);
  return { ...level, tileSize: { width: Number(tilewidth), height: Number(tileheight) } };
}
