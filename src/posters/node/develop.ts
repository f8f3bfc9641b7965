// From what the camera took to a page's posters and their files. A poster has only elements that may
// stand in a paragraph, because Markdown puts figures there, and it reads well with no style at all.

import { posix } from 'node:path';
import type { Declarations, Figure, Line, Picture } from '../figures.js';
import type { Exposure } from './camera.js';
import { roomRules } from './rooms.js';
import type { Rule } from './rooms.js';
import { hashOf, POSTER_FOLDER } from './site.js';
import type { Site } from './site.js';

const DARK = '(prefers-color-scheme:dark)';

export interface Developed {
  /** Markup, by the tag's number. */
  posters: Record<number, string>;
  /** By name. Each is named for its content. */
  files: Map<string, Buffer>;
}

/** All that is not plain ASCII too, so that it suits a page in any encoding. */
const escape = (text: string) =>
  text.replace(/[&<>"'{}]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const writeLine = ([text, figure]: Line) =>
  `<span>${escape(text)}${figure ? ` <b>${escape(figure)}</b>` : ''}</span>`;

function writeRule([query, selector, declarations]: Rule): string {
  const body = Object.entries(declarations).map((pair) => pair.join(':'));
  if (!body.length) return '';
  const rule = `${selector}{${body.join(';')}}`;
  return query ? `@media ${query}{${rule}}\n` : `${rule}\n`;
}

const changesOf = (dark: Declarations, light: Declarations) =>
  Object.fromEntries(Object.entries(dark).filter(([name, value]) => value !== light[name]));

function lookRules(selector: string, light: Figure, dark: Figure): Rule[] {
  return [
    ['', selector, light.look],
    ['', `${selector}>span`, light.phraseLook],
    [DARK, selector, changesOf(dark.look, light.look)],
    [DARK, `${selector}>span`, changesOf(dark.phraseLook, light.phraseLook)],
  ];
}

function folderAddress(site: Site, baseUri: string): string {
  const folder = new URL(POSTER_FOLDER, site.base).pathname;
  if (site.hasStatedBase) return site.statedOrigin + folder;
  return posix.relative(new URL('.', baseUri).pathname, folder) || '.';
}

export function develop(site: Site, exposure: Exposure, baseStyles: string): Developed {
  const { light, dark, layouts } = exposure;
  const files = new Map<string, Buffer>();
  const folder = folderAddress(site, light.baseUri);
  const addFile = (bytes: Buffer, extension: string) => {
    const name = `${hashOf(bytes)}.${extension}`;
    files.set(name, bytes);
    return escape(`${folder}/${name}`);
  };

  const writePicture = ({ png, width, height, alt }: Picture, inDark: Picture | undefined) => {
    const address = (text: string) => addFile(Buffer.from(text, 'base64'), 'png');
    const source =
      inDark && inDark.png !== png
        ? `<source media="${DARK}" srcset="${address(inDark.png)}">`
        : '';
    return `<picture>${source}<img src="${address(png)}" width="${width}" height="${height}" alt="${escape(alt)}" loading="lazy"></picture>`;
  };

  const writeContent = ({ picture, lines, phrases }: Figure, inDark: Figure) => {
    const text = lines.length ? `<span>${lines.map(writeLine).join('<br>')}</span>` : '';
    const block = [picture && writePicture(picture, inDark.picture), text].filter(Boolean);
    return (
      block.map((part) => `${part}<br>`).join('') +
      phrases.map((each) => `<span>${escape(each)}</span>`).join(', ')
    );
  };

  const inDark = new Map(dark.figures.map((figure) => [figure.number, figure]));
  const sheets = new Set<string>();
  const parts = light.figures.map((figure, index) => {
    const darkFigure = inDark.get(figure.number) ?? figure;
    const stylesFor = (hash: string) => {
      const selector = `[data-navdeck="${hash}"]`;
      const rules = [
        ...lookRules(selector, figure, darkFigure),
        ...roomRules(`:has(>${selector})`, layouts, index),
      ];
      return rules.map(writeRule).join('');
    };
    const content = (figure.followsLabel ? ' ' : '') + writeContent(figure, darkFigure);
    const hash = hashOf(content, stylesFor(''));
    sheets.add(stylesFor(hash));
    return { number: figure.number, hash, content };
  });
  if (!parts.length) return { posters: {}, files };

  // This sheet comes after the page's own, so it has to go beneath the page's weakest layer.
  const layer = [light.firstLayer, 'navdeck'].filter(Boolean).join('.');
  const styles = `@charset "utf-8";${baseStyles.replace('@layer navdeck', () => `@layer ${layer}`)}\n${[...sheets].join('')}`;
  const link = `<link rel="stylesheet" href="${addFile(Buffer.from(styles), 'css')}">`;
  const posters = parts.map(({ number, hash, content }, i) => [
    number,
    `<span slot="poster" data-navdeck="${hash}">${i ? '' : link}${content}</span>`,
  ]);
  return { posters: Object.fromEntries(posters), files };
}
