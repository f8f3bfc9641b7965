// Lists every name that a page or a program can rely on, one to a line, from the built package.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { launchChromium } from '../browsers/chromium.js';
import { tagsIn } from '../manifest/declarations.js';

export const RECORD = 'test/fixtures/released.txt';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Between them these show every part. */
const SCENES = `
  <nav-sim obstacles="line 9,9 90,90"><nav-map explain camera="free"></nav-map></nav-sim>
  <nav-sim><nav-map blind><nav-waypoint></nav-waypoint></nav-map></nav-sim>
  <nav-sim><nav-map><nav-obstacle src="data:,"></nav-obstacle></nav-map></nav-sim>
  <nav-sim><asteroid-field game></asteroid-field></nav-sim>
  <nav-sim><asteroid-field></asteroid-field></nav-sim>
  <nav-sim handling="drift"><radar-compass sound></radar-compass></nav-sim>
  <nav-sim handling="external"><collision-readout></collision-readout></nav-sim>
  <nav-sim handling="drift"><collision-readout fields="impact"></collision-readout></nav-sim>`;

/** Runs in the page, and gives what the tags really have. */
async function inspectTags(tagNames, knownWords) {
  const names = Object.keys(window.navdeck).map((name) => `global navdeck.${name}`);
  const listParts = async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    for (const tag of document.querySelectorAll(tagNames.join())) {
      for (const { part } of tag.shadowRoot.querySelectorAll('[part]'))
        names.push(...[...part].map((name) => `<${tag.localName}> part ${name}`));
    }
  };
  await listParts();
  for (const tag of document.querySelectorAll('[blind], [game]'))
    tag.shadowRoot.querySelector('[part~=start]').click();
  await listParts();

  for (const tagName of tagNames) {
    const Tag = customElements.get(tagName);
    const add = (kind, list) => names.push(...list.map((name) => `<${tagName}> ${kind} ${name}`));
    const { language } = new Tag();
    const styles = Tag.elementStyles.map(({ cssText }) => cssText).join();
    names.push(`<${tagName}>`);
    add('attribute', Tag.observedAttributes);
    add('CSS property', styles.match(/--nav-[\w-]+/g) ?? []);
    // A key that has no text comes back as it is.
    add('word', language ? knownWords.filter((key) => language.word(key) !== key) : []);
  }
  return names;
}

async function namesInBrowser(tags) {
  const words = readFileSync('docs/reference.md', 'utf8').match(/(?<=^ {2}")\w+(?=":)/gm);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setContent('<!doctype html>');
    await page.addScriptTag({ path: 'dist/navdeck.js' });
    await page.evaluate((markup) => {
      window.fetch = () => new Promise(() => {});
      document.body.innerHTML = markup;
    }, SCENES);
    const tagNames = tags.map(({ tagName }) => tagName);
    return await page.evaluate(inspectTags, tagNames, words);
  } finally {
    await browser.close();
  }
}

function namesInManifest(tags) {
  return tags.flatMap(({ tagName, members, events, slots = [], cssStates = [], attributes }) => [
    ...members.map(({ name }) => `<${tagName}> property ${name}`),
    ...events.map(({ name }) => `<${tagName}> event ${name}`),
    ...slots.map(({ name }) => `<${tagName}> slot "${name}"`),
    ...cssStates.map(({ name }) => `<${tagName}> state ${name}`),
    ...attributes.flatMap(({ name, type }) =>
      (type.text.match(/'[^']*'/g) ?? []).map((choice) => `<${tagName}> ${name} = ${choice}`),
    ),
  ]);
}

/** Each entry, its exports with types among them, and the members that navdeck declares on those. */
function namesInTypes() {
  const entries = Object.entries(readJson('package.json').exports);
  const files = entries.flatMap(([, { types }]) => types ?? []);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const isOurs = ({ declarations = [], name }) =>
    !name.startsWith('#') &&
    declarations.some((node) => !node.getSourceFile().fileName.includes('node_modules'));

  return entries.flatMap(([path, { types }]) => {
    const entry = `navdeck${path.slice(1)}`;
    const module = types && checker.getSymbolAtLocation(program.getSourceFile(types));
    const exported = module ? checker.getExportsOfModule(module) : [];
    const members = exported.flatMap((symbol) => {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const own = type.getProperties().filter(isOurs);
      return own.map(({ name }) => `member ${symbol.name}.${name}`);
    });
    return [`entry ${entry}`, ...exported.map(({ name }) => `export ${entry} ${name}`), ...members];
  });
}

export async function listSurface() {
  const tags = tagsIn(readJson('custom-elements.json'));
  const names = [...(await namesInBrowser(tags)), ...namesInManifest(tags), ...namesInTypes()];
  return [...new Set(names)].sort();
}

export const readRecord = () => readFileSync(RECORD, 'utf8').split(/\r?\n/).filter(Boolean);
