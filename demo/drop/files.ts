// Reads the visitor's files before the world sees them, so that a bad one changes nothing.
import { readLevel } from 'navdeck/levels';
import type { Fill, Level } from 'navdeck/levels';
import { messageOf } from '../page.js';

export interface Layer {
  name: string;
  loadsUnasked: boolean;
  isTicked: boolean;
}

/** A file with the visitor's choices for it. */
interface ChosenMap {
  file: File;
  /** The files that came with it, among which are its tilesets and templates. */
  companions: File[];
  loadFile: ReturnType<typeof loaderOf>;
  as: Fill | 'auto';
  without: string;
  layers: Layer[];
  /** Whether it was one solid block as drawn. */
  wasSolid?: boolean;
}

export interface OpenMap extends ChosenMap {
  options: ReturnType<typeof optionsOf>;
  level: Level;
}

export interface Choice extends Partial<Pick<ChosenMap, 'as' | 'without'>> {
  /** Names of layers. */
  tick?: string[];
  untick?: string[];
}

const LINKED_FILE = /\.(tsx|tsj|tx|tj)$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const WALL_LAYER = /colli|wall|solid|block/i;
/** Each try reads the whole file again. */
const MOST_LAYERS_TRIED = 12;
const MOST_FILES_NAMED = 5;

const isCompanion = ({ name }: File) => LINKED_FILE.test(name) || PICTURE.test(name);

function causeOf(error: unknown) {
  const isUnreadable = error instanceof DOMException;
  return isUnreadable ? 'it cannot be read. It may be a folder, or have moved' : messageOf(error);
}

/** A dropped file has no folder, so a path is matched by its last name. `used` has those that were asked for. */
function loaderOf(companions: File[]) {
  const used = new Map<File, ArrayBuffer>();
  const loadFile = async (path: string) => {
    const wanted = path.split('/').at(-1)?.toLowerCase();
    const file = companions.findLast(({ name }) => name.toLowerCase() === wanted);
    if (!file) throw new Error('open it together with the map');
    const bytes = used.get(file) ?? (await file.arrayBuffer());
    used.set(file, bytes);
    return bytes;
  };
  return Object.assign(loadFile, { used });
}

/** The options of `readLevel` and `<nav-obstacle>` for a map with its choices. */
function optionsOf({ as, without, layers, loadFile }: ChosenMap) {
  const namesOf = (list: Layer[]) => list.map(({ name }) => name);
  // Hidden layers and tile layers of scenery load only when they are selected.
  const added = layers.filter(({ isTicked, loadsUnasked }) => isTicked && !loadsUnasked);
  const unticked = layers.filter(({ isTicked, loadsUnasked }) => loadsUnasked && !isTicked);
  return {
    as,
    select: added.length ? ['*', ...namesOf(added)] : [],
    exclude: [...namesOf(unticked), without],
    loadFile,
  };
}

async function read(map: ChosenMap): Promise<OpenMap> {
  const options = optionsOf(map);
  return { ...map, options, level: await readLevel(map.file, options) };
}

const withTicks = (map: ChosenMap, names: string[], isTicked: boolean): ChosenMap => ({
  ...map,
  layers: map.layers.map((layer) => (names.includes(layer.name) ? { ...layer, isTicked } : layer)),
});

/** Points only mark places, such as a start. */
const countWalls = ({ level }: OpenMap) =>
  level.shapes.filter((shape) => shape.kind !== 'circle' || shape.radius).length;

/** For a map whose walls all lie in layers that must be asked for. */
async function readLikeliestLayer(map: OpenMap) {
  const names = map.layers.filter(({ isTicked }) => !isTicked).map(({ name }) => name);
  // A floor is usually the lowest layer, and would leave no room to drive.
  const likeliestFirst = new Set([...names.filter((n) => WALL_LAYER.test(n)), ...names.reverse()]);
  for (const name of [...likeliestFirst].slice(0, MOST_LAYERS_TRIED)) {
    const tried = await read(withTicks(map, [name], true));
    if (countWalls(tried)) return tried;
  }
  if (map.level.shapes.length) return map;
  throw new Error('it has no shapes to drive among');
}

async function readAsDrawn(file: File, companions: File[]) {
  const loadFile = loaderOf(companions);
  const first = await read({ file, companions, loadFile, as: 'auto', without: '', layers: [] });
  const map = {
    ...first,
    // A browser refuses to read a chosen file again once it has been saved over.
    file: new File([await file.arrayBuffer()], file.name),
    layers: first.level.layers.map(({ name, loaded }) => ({
      name,
      loadsUnasked: loaded,
      isTicked: loaded,
    })),
  };
  return countWalls(map) ? map : readLikeliestLayer(map);
}

function refusalOf(file: File, error: unknown) {
  const isLinked = LINKED_FILE.test(file.name);
  const cause = isLinked ? 'a tileset or template needs its map with it' : causeOf(error);
  return `${file.name} did not open: ${cause}.`;
}

function inOneText(sentences: string[]) {
  const rest = sentences.length - MOST_FILES_NAMED;
  const more = rest > 0 ? [`Nor did ${rest} more.`] : [];
  return [...sentences.slice(0, MOST_FILES_NAMED), ...more].join(' ');
}

/** Says why each of the files that came with a map is not open. */
async function explainOthers(map: OpenMap, others: File[], refusals: Map<File, string>) {
  const { loadFile, level } = map;
  // A map's pictures are not needed, and are no mistake.
  const isAccountedFor = (file: File) =>
    loadFile.used.has(file) || (level.format === 'tiled' && isCompanion(file));
  const broken: string[] = [];
  const spare: string[] = [];
  for (const file of others.filter((each) => !isAccountedFor(each))) {
    const refusal = refusals.get(file);
    if (refusal) broken.push(refusal);
    else
      await readLevel(file).then(
        () => spare.push(`${file.name} did not open: one map is open at a time.`),
        (error) => broken.push(refusalOf(file, error)),
      );
  }
  return inOneText([...broken, ...spare]);
}

/**
 * Gives the first `map` among some files, and a `remark` on the other files.
 * Tilesets and templates that come alone are for `openMap`. Rejects with a sentence for the visitor.
 */
export async function readFiles(
  files: File[],
  openMap: OpenMap | undefined,
): Promise<{ map: OpenMap; remark?: string }> {
  const areForOpenMap =
    openMap?.level.format === 'tiled' &&
    files.every(isCompanion) &&
    files.some(({ name }) => LINKED_FILE.test(name));
  if (areForOpenMap) {
    const companions = [...openMap.companions, ...files];
    return { map: await read({ ...openMap, companions, loadFile: loaderOf(companions) }) };
  }
  const candidates = files.every(isCompanion) ? [files[0]] : files.filter((f) => !isCompanion(f));
  const refusals = new Map<File, string>();
  for (const file of candidates) {
    const map = await readAsDrawn(file, files).catch(
      (error) => void refusals.set(file, refusalOf(file, error)),
    );
    if (map) {
      const others = files.filter((each) => each !== file);
      return { map, remark: await explainOthers(map, others, refusals) };
    }
  }
  throw new Error(inOneText([...refusals.values()]));
}

/** Reads a map again with a new `as` or `without`, or layers to `tick` or `untick`. Rejects likewise. */
export async function readWithChoice(
  map: OpenMap,
  { tick = [], untick = [], ...choices }: Choice,
): Promise<OpenMap> {
  const refuse = (cause: string) => {
    throw new Error(`${map.file.name} stays as it was: ${cause}.`);
  };
  const chosen = withTicks(withTicks({ ...map, ...choices }, tick, true), untick, false);
  const changed = await read(chosen).catch((error) => refuse(causeOf(error)));
  const { layers, shapes } = changed.level;
  const empty = layers.find(({ name, loaded }) => tick.includes(name) && !loaded);
  if (empty) refuse(`the layer “${empty.name}” has no shapes`);
  if (!shapes.length) refuse('that would leave no shapes');
  return changed;
}
