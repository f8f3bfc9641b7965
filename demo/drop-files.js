// Reads the visitor's files before the world sees them, so that a bad one changes nothing.

/* global navdeck */

const LINKED_FILE = /\.(tsx|tsj|tx|tj)$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const WALL_LAYER = /colli|wall|solid|block/i;
/** Each try reads the whole file again. */
const MOST_LAYERS_TRIED = 12;

const isCompanion = ({ name }) => LINKED_FILE.test(name) || PICTURE.test(name);

function causeOf(error) {
  const isUnreadable = error instanceof DOMException;
  return isUnreadable ? 'it cannot be read. It may be a folder, or have moved' : error.message;
}

/** A dropped file has no folder, so a path is matched by its last name. */
function loaderOf(companions) {
  const contents = new Map();
  return async (path) => {
    const wanted = path.split('/').at(-1).toLowerCase();
    const file = companions.findLast(({ name }) => name.toLowerCase() === wanted);
    if (!file) throw new Error('open it together with the map');
    if (!contents.has(file)) contents.set(file, await file.arrayBuffer());
    return contents.get(file);
  };
}

/** The options of `readLevel` and `<nav-obstacle>` for a map with its choices. */
function optionsOf({ as, without, layers, loadFile }) {
  const namesOf = (list) => list.map(({ name }) => name);
  const ticked = layers.filter(({ isTicked }) => isTicked);
  const unticked = layers.filter(({ isTicked, loadsUnasked }) => loadsUnasked && !isTicked);
  // Hidden layers and tile layers load only when they are selected.
  const needsSelect = ticked.some(({ loadsUnasked }) => !loadsUnasked);
  return {
    as,
    select: needsSelect ? namesOf(ticked) : [],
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

/** For a map whose shapes all lie in layers that must be asked for. */
async function readLikeliestLayer(map) {
  const names = map.layers.map(({ name }) => name);
  // A floor is usually the lowest layer, and would leave no room to drive.
  const likeliestFirst = new Set([...names.filter((n) => WALL_LAYER.test(n)), ...names.reverse()]);
  for (const name of [...likeliestFirst].slice(0, MOST_LAYERS_TRIED)) {
    const tried = await read(withTicks(map, [name], true));
    if (tried.level.shapes.length) return tried;
  }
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
  return map.level.shapes.length ? map : readLikeliestLayer(map);
}

/**
 * Gives the first map among some files, with its `file`, `level`, `options` and choices.
 * Tilesets and templates that come alone are for `openMap`. Rejects with a sentence for the visitor.
 */
window.readFiles = async (files, openMap) => {
  const areForOpenMap =
    openMap?.level.format === 'tiled' &&
    files.every(isCompanion) &&
    files.some(({ name }) => LINKED_FILE.test(name));
  if (areForOpenMap) {
    const companions = [...openMap.companions, ...files];
    return read({ ...openMap, companions, loadFile: loaderOf(companions) });
  }
  const candidates = files.every(isCompanion) ? [files[0]] : files.filter((f) => !isCompanion(f));
  const refusals = [];
  for (const file of candidates) {
    try {
      return await readAsDrawn(file, files);
    } catch (error) {
      const isLinked = LINKED_FILE.test(file.name);
      const cause = isLinked ? 'a tileset or template needs its map with it' : causeOf(error);
      refusals.push(`${file.name} did not open: ${cause}.`);
    }
  }
  throw new Error(refusals[0]);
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
