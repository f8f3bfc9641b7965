import { choicesOf, tagsIn } from './declarations.js';

const markdown = (value) => ({ kind: 'markdown', value });

function attributeOf({ name, type, description, default: initial }) {
  const values = choicesOf(type).map((choice) => ({ name: choice }));
  const isFlag = type.text === 'boolean';
  const note = initial && !isFlag ? `\n\nDefault: \`${initial.replaceAll("'", '')}\`` : '';
  return {
    name,
    description: markdown(description + note),
    // "v" is how the format says that an attribute takes no value.
    valueSet: isFlag ? 'v' : undefined,
    values: values.length ? values : undefined,
  };
}

/** The tags in the format of VS Code's `html.customData` setting. */
export const htmlDataOf = (manifest) => ({
  version: 1.1,
  tags: tagsIn(manifest).map(({ tagName, description, attributes }) => ({
    name: tagName,
    description: markdown(description),
    attributes: attributes.map(attributeOf),
  })),
});
