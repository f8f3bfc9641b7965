import type { Spend } from '../../../../text/file-limits.js';
import type { XmlElement } from '../../../../text/xml.js';
import { vertexBudget } from '../draft.js';
import type { ParsedFile } from '../parse-file.js';
import type { TiledFile } from './format.js';

/** The attributes that are read as text. Any other that matters is a number. */
const TEXT =
  /^(name|class|type|source|template|orientation|encoding|compression|objectalignment|tilerendersize|fillmode)$/;

function pointsIn(text: string, spendVertices: Spend) {
  return Array.from(text.matchAll(/\S+/g), ([pair]) => {
    spendVertices(1);
    const [x, y] = pair.split(',', 2).map(Number);
    return { x, y };
  });
}

function convert(
  { name, attributes, children, text }: XmlElement,
  spendVertices: Spend,
): Record<string, unknown> {
  const node: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(attributes))
    node[key] = TEXT.test(key) ? value : Number(value);
  if (name === 'data' || name === 'chunk') node.data = text;

  for (const child of children) {
    const isLayer = name !== 'tile' && /^(objectgroup|imagelayer|group)$/.test(child.name);
    const key = isLayer ? 'layer' : child.name;
    const value = convert(child, spendVertices);
    if (key === 'data') Object.assign(node, value);
    else if (key === 'properties') node[key] = child.children.map(({ attributes }) => attributes);
    else if (key === 'image') [node.imagewidth, node.imageheight] = [value.width, value.height];
    else if (key === 'polygon' || key === 'polyline') {
      node[key] = pointsIn(child.attributes.points ?? '', spendVertices);
    } else if (
      /^(layer|tileset|object|objectgroup|chunk|tile|tileoffset|ellipse|capsule|point|text)$/.test(
        key,
      )
    ) {
      // JSON has a map's `tilesets` but a template's `tileset`, so both are given.
      node[key] = value;
      ((node[`${key}s`] ||= []) as unknown[]).push?.(value);
    }
  }
  return node;
}

/** Gives a map, tileset or template in Tiled's JSON form, so that one reader serves both forms. */
export const toTiledJson = ({ xml, json }: ParsedFile) =>
  (xml ? convert(xml, vertexBudget()) : json) as TiledFile;
