const builtPath = (path) => path.replace(/^\/?src\//, 'dist/').replace(/\.ts$/, '.js');

/** What a page may use. Methods and undescribed fields serve the tags' own controllers. */
const isForPages = (member) =>
  member.kind === 'field' &&
  !member.static &&
  (member.privacy ?? 'public') === 'public' &&
  !!member.description;

function pointAtDist(node) {
  for (const [key, value] of Object.entries(node)) {
    if (typeof value === 'string' && (key === 'path' || key === 'module')) {
      node[key] = builtPath(value);
    } else if (value && typeof value === 'object') {
      pointAtDist(value);
    }
  }
}

/** The analyzer looks for `customElements.define`, which the tags call through a helper. */
const registrationOf = (path, { name, tagName }) => ({
  kind: 'javascript-module',
  path: `src/elements/${tagName}/index.js`,
  declarations: [],
  exports: [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ],
});

/** Makes the manifest describe the package as it is installed, and not its source. */
export const publishPlugin = () => ({
  name: 'publish',
  moduleLinkPhase({ moduleDoc }) {
    const classes = moduleDoc.declarations.filter(({ kind }) => kind === 'class');
    for (const declaration of classes) declaration.members = declaration.members.filter(isForPages);
    moduleDoc.declarations = classes;
    moduleDoc.exports = moduleDoc.exports.filter(({ name }) =>
      classes.some((declaration) => declaration.name === name),
    );
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    const registrations = manifest.modules.flatMap(({ path, declarations }) =>
      declarations.filter(({ tagName }) => tagName).map((tag) => registrationOf(path, tag)),
    );
    manifest.modules.push(...registrations);
    pointAtDist(manifest);
  },
});
