import { classesIn } from './declarations.js';

const literal = (value) => (typeof value === 'string' ? `'${value}'` : JSON.stringify(value));

/** Gives each `@setting` field its attribute, its type and the default that it really has. */
export function settingsPlugin(classes) {
  // A base class is abstract, so its settings are read from any tag that extends it.
  const instances = Object.values(classes)
    .filter((Tag) => Tag.elementProperties && customElements.getName(Tag))
    .map((Tag) => new Tag());
  const descends = (Class, name) =>
    !!Class && (Class.name === name || descends(Object.getPrototypeOf(Class), name));

  return {
    name: 'settings',
    moduleLinkPhase({ moduleDoc }) {
      for (const declaration of classesIn({ modules: [moduleDoc] })) {
        if (declaration.kind !== 'class') continue;
        const instance = instances.find((tag) => descends(tag.constructor, declaration.name));
        declaration.attributes = [];
        for (const field of declaration.members) {
          const setting = !field.static && instance.constructor.elementProperties.get(field.name);
          if (!setting) continue;
          const { name, description } = field;
          if (!description) throw new Error(`${declaration.name}.${name} needs a JSDoc comment.`);
          field.attribute = setting.attribute;
          field.type ??= { text: typeof instance[name] };
          field.default = literal(instance[name]);
          declaration.attributes.push({
            name: field.attribute,
            fieldName: name,
            type: field.type,
            default: field.default,
            description,
          });
        }
      }
    },
  };
}
