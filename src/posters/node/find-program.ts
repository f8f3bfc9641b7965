import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of `names` on PATH, else the first of the full paths in `places`, else undefined. */
export function findProgram(names: string[], places: string[] = []): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const onPath = names.flatMap((name) => folders.map((folder) => resolve(folder, name + suffix)));
  return [...onPath, ...places].find(isProgram);
}

/** The program that an environment variable names. A wrong value is never passed over. */
export function programFromVariable(variable: string): string | undefined {
  const value = process.env[variable];
  if (!value) return undefined;
  const program = findProgram([value], [resolve(value)]);
  if (program) return program;
  throw new Error(
    `${variable} is "${value}", which is not an executable file. ` +
      `Set it to the browser's executable, or unset it to search PATH.`,
  );
}

/** Where macOS and Windows put applications, given their paths below the install folders. */
export function applicationPlaces({
  macOS,
  windows,
}: Record<'macOS' | 'windows', string[]>): string[] {
  const { HOME, PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  const below = (folders: (string | undefined)[], paths: string[]) =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? resolve(folder, path) : [])));

  if (process.platform === 'darwin') {
    return below(['/Applications', HOME && `${HOME}/Applications`], macOS);
  }
  if (process.platform === 'win32') {
    return below([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], windows);
  }
  return [];
}
