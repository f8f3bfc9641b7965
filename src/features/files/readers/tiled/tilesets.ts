import { budget, checkLimit, FILE_LIMITS } from '../../../../text/file-limits.js';
import type { Spend } from '../../../../text/file-limits.js';
import { listOf } from '../../../../text/json.js';
import { traitsOfProperty } from '../choice.js';
import type { Item, MapObject, Tile, TiledMap, Tileset } from './format.js';
import { resolvePath } from './links.js';
import type { LoadLink } from './links.js';
import { propertiesOf, solidityOf } from './solidity.js';

/** The top four bits of a tile id flip and turn the picture. */
export const withoutFlips = (gid = 0) => gid & 0x0fffffff;

/** A tile, with what it takes from its tileset. */
export interface TileKind {
  tileset: Tileset;
  /** Of its picture, in pixels. */
  width: number;
  height: number;
  className?: string;
  collisionShapes: MapObject[];
  /** Undefined unless its properties, class or collision shapes say. */
  isSolid?: boolean;
  /** What `select` and `exclude` match. */
  traits: unknown[];
}

export const traitsOf = (item: Item) => propertiesOf(item).flatMap(traitsOfProperty);

function kindOf(tileset: Tileset, tile: Tile = {}): TileKind {
  const className = tile.class || tile.type;
  const collisionShapes = listOf(tile.objectgroup?.objects).filter(({ text }) => !text);
  return {
    tileset,
    width: tile.width || tile.imagewidth || tileset.tilewidth || 1,
    height: tile.height || tile.imageheight || tileset.tileheight || 1,
    className,
    collisionShapes,
    isSolid: solidityOf(tile) ?? (collisionShapes.length ? true : undefined),
    traits: [className, ...traitsOf(tile), collisionShapes.length ? 'collision-shapes' : ''],
  };
}

/** A tileset's tiles. Undescribed tiles are `plain`. */
export interface TileKinds {
  plain: TileKind;
  described: Map<number, TileKind>;
}

function kindsOf(tileset: Tileset, spendTiles: Spend): TileKinds {
  const { tiles, tileproperties } = tileset;
  spendTiles(
    Array.isArray(tiles) ? tiles.length : Object.keys({ ...tiles, ...tileproperties }).length,
  );
  const byId: Record<string, Tile> = Array.isArray(tiles)
    ? Object.fromEntries(listOf(tiles).map((tile) => [tile.id, tile]))
    : { ...tiles };
  for (const [id, properties] of Object.entries(tileproperties ?? {})) {
    byId[id] = { ...byId[id], properties };
  }
  const described = Object.entries(byId).map(
    ([id, tile]) => [Number(id), kindOf(tileset, Object(tile))] as const,
  );
  return { plain: kindOf(tileset), described: new Map(described) };
}

export type Tilesets = Awaited<ReturnType<typeof loadTilesets>>;

/** A tileset that is missing keeps its place in the ids, and has the map's tile size. */
export async function loadTilesets(map: TiledMap, load: LoadLink) {
  const standIn: Tileset = { tilewidth: map.tilewidth, tileheight: map.tileheight };
  const spendTiles = budget(FILE_LIMITS.shapes, 'different tiles');
  const known = new Map<Tileset, TileKinds>();

  const open = async (link: Tileset, from?: string) => {
    const file = link.source ? await load('tileset', resolvePath(link.source, from)) : link;
    const tileset = file?.tilewidth ? file : standIn;
    const kinds = known.get(tileset) ?? kindsOf(tileset, spendTiles);
    known.set(tileset, kinds);
    return { ...kinds, firstgid: link.firstgid ?? 1 };
  };

  const links = listOf(map.tilesets);
  checkLimit(links.length, FILE_LIMITS.linkedFiles, 'tilesets');
  const fallback = await open(standIn);
  const own = await Promise.all(links.map((link) => open(link)));

  const find = (gid: number, tilesets = own): TileKind => {
    const id = withoutFlips(gid);
    const found = tilesets.findLast(({ firstgid }) => firstgid <= id) ?? fallback;
    return found.described.get(id - found.firstgid) ?? found.plain;
  };

  return {
    described: own.flatMap(({ described }) => [...described.values()]),
    find: (gid: number) => find(gid),
    /** A template numbers tiles by its own tileset. */
    findInTemplate: async (gid: number, link: Tileset = standIn, path?: string) =>
      find(gid, [await open(link, path)]),
  };
}
