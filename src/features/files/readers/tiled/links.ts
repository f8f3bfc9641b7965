import { budget, checkLimit, FILE_LIMITS } from '../../../../text/file-limits.js';
import { quote } from '../../../../text/messages.js';
import type { Report } from '../draft.js';
import type { LevelInput, LevelOptions } from '../level.js';
import { parseFile } from '../parse-file.js';
import type { TiledFile } from './format.js';
import { toTiledJson } from './from-xml.js';

/** An absolute path, a URL, or control characters that a URL parser would drop to make one. */
const NOT_RELATIVE = /^\s*[/\\]|[:\p{Cc}]/u;

/** The path from the map to `path`, which is written in the file at `from`. */
export function resolvePath(path: string, from = ''): string {
  if (NOT_RELATIVE.test(path)) return path;
  const steps = from.split('/').slice(0, -1);
  for (const step of String(path).split(/[/\\]/)) {
    if (step === '..' && steps.length && steps.at(-1) !== '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

function sizeOf(input: LevelInput): number {
  const { length, byteLength, size } = Object(input) as Record<string, number | undefined>;
  return length ?? byteLength ?? size ?? 0;
}

export type LoadLink = (
  kind: 'tileset' | 'template',
  path: string,
) => Promise<TiledFile | undefined>;

/** Loads each file once. A failure is reported, and gives undefined. */
export function startLinks({ loadFile }: LevelOptions, report: Report): LoadLink {
  const files = new Map<string, ReturnType<LoadLink>>();
  const spendBytes = budget(FILE_LIMITS.linkedSize, 'bytes in linked files', 'map');
  const load: LoadLink = async (kind, path) => {
    try {
      if (NOT_RELATIVE.test(path)) throw new Error('only relative paths are followed');
      if (!loadFile) throw new Error('no loadFile was given');
      const input = await loadFile(path);
      spendBytes(sizeOf(input));
      const file = toTiledJson(await parseFile(input));
      if (!(kind === 'template' ? file.object : file.tilewidth))
        throw new Error(`it is not a ${kind}`);
      return file;
    } catch (error) {
      report(`cannot load the ${kind} ${quote(path)}: ${(error as Error)?.message ?? error}`);
      return undefined;
    }
  };
  return (kind, path) => {
    const file = files.get(path) ?? load(kind, path);
    checkLimit(files.set(path, file).size, FILE_LIMITS.linkedFiles, 'linked files');
    return file;
  };
}
