// Reads the visitor's files before the world sees them, so that a bad one changes nothing.

/* global navdeck */

const LINKED_FILE = /\.(tsx|tsj|tx|tj)$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const WALL_LAYER = /colli|wall|solid|block/i;
/** Each try reads the whole file again. */
const MOST_LAYERS_TRIED = 12;
const MOST_FILES_NAMED = 5;

const isCompanion = ({ name }) => LINKED_FILE.test(name) || PICTURE.test(name);

function causeOf(error) {
  const isUnreadable = error instanceof DOMException;
  return isUnreadable ? 'it cannot be read. It may be a folder, or have moved' : error.message;
}

/** A dropped file has no folder, so a path is matched by its last name. `used` has those that were asked for. */
function loaderOf(companions) {
  const used = new Map();
  const loadFile = async (path) => {
    const wanted = path.split('/').at(-1).toLowerCase();
    const file = companions.findLast(({ name }) => name.toLowerCase() === wanted);
    if (!file) throw new Error('open it together with the map');
    if (!used.has(file)) used.set(file, await file.arrayBuffer());
    return used.get(file);
  };
  return Object.assign(loadFile, { used });
}

/** The options of `readLevel` and `<nav-obstacle>` for a map with its choices. */
function optionsOf({ as, without, layers, loadFile }) {
  const namesOf = (list) => list.map(({ name }) => name);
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

async function read(map) {
  const options = optionsOf(map);
  return { ...map, options, level: await navdeck.readLevel(map.file, options) };
}

const withTicks = (map, names, isTicked) => ({
  ...map,
  layers: map.layers.map((layer) => (names.includes(layer.name) ? { ...layer, isTicked } : layer)),
});

/** Points only mark places, such as a start. */
const countWalls = ({ level }) =>
  level.shapes.filter(({ kind, radius }) => kind !== 'circle' || radius).length;

/** For a map whose walls all lie in layers that must be asked for. */
async function readLikeliestLayer(map) {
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

async function readAsDrawn(file, companions) {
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

function refusalOf(file, error) {
  const isLinked = LINKED_FILE.test(file.name);
  const cause = isLinked ? 'a tileset or template needs its map with it' : causeOf(error);
  return `${file.name} did not open: ${cause}.`;
}

function inOneText(sentences) {
  const rest = sentences.length - MOST_FILES_NAMED;
  const more = rest > 0 ? [`Nor did ${rest} more.`] : [];
  return [...sentences.slice(0, MOST_FILES_NAMED), ...more].join(' ');
}

/** Says why each of the files that came with a map is not open. */
async function explainOthers(map, others, refusals) {
  const { loadFile, level } = map;
  // A map's pictures are not needed, and are no mistake.
  const isAccountedFor = (file) =>
    loadFile.used.has(file) || (level.format === 'tiled' && isCompanion(file));
  const broken = [];
  const spare = [];
  for (const file of others.filter((each) => !isAccountedFor(each))) {
    if (refusals.has(file)) broken.push(refusals.get(file));
    else
      await navdeck.readLevel(file).then(
        () => spare.push(`${file.name} did not open: one map is open at a time.`),
        (error) => broken.push(refusalOf(file, error)),
      );
  }
  return inOneText([...broken, ...spare]);
}

/**
 * Gives the first `map` among some files, with its `file`, `level`, `options` and choices, and a
 * `remark` on the other files.
 * Tilesets and templates that come alone are for `openMap`. Rejects with a sentence for the visitor.
 */
window.readFiles = async (files, openMap) => {
  const areForOpenMap =
    openMap?.level.format === 'tiled' &&
    files.every(isCompanion) &&
    files.some(({ name }) => LINKED_FILE.test(name));
  if (areForOpenMap) {
    const companions = [...openMap.companions, ...files];
    return { map: await read({ ...openMap, companions, loadFile: loaderOf(companions) }) };
  }
  const candidates = files.every(isCompanion) ? [files[0]] : files.filter((f) => !isCompanion(f));
  const refusals = new Map();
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
};

/** Reads a map again with a new `as` or `without`, or layers to `tick` or `untick`. Rejects likewise. */
window.readWithChoice = async (map, { tick = [], untick = [], ...choices }) => {
  const refuse = (cause) => {
    throw new Error(`${map.file.name} stays as it was: ${cause}.`);
  };
  const chosen = withTicks(withTicks({ ...map, ...choices }, tick, true), untick, false);
  const changed = await read(chosen).catch((error) => refuse(causeOf(error)));
  const { layers, shapes } = changed.level;
  const empty = layers.find(({ name, loaded }) => tick.includes(name) && !loaded);
  if (empty) refuse(`the layer “${empty.name}” has no shapes`);
  if (!shapes.length) refuse('that would leave no shapes');
  return changed;
};
