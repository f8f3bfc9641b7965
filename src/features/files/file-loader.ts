import type { YAxis } from '../../geometry/angles.js';
import { download, downloadBeside } from '../../runtime/download.js';
import { fire } from '../../runtime/world/events.js';
import type { NavErrorDetail } from '../../runtime/world/events.js';
import type { World } from '../../runtime/world/world.js';
import type { Restyling } from '../../text/restyle.js';
import { LevelSet } from './level-set.js';
import type { Load } from './level-set.js';
import { Places } from './places.js';
import type { ReadNamed } from './places.js';
import { fetchReaders } from './readers-on-demand.js';
import type { Level, LevelOptions } from './readers/level.js';

/** A tag that takes shapes from a file. */
interface Host extends Element, Pick<LevelOptions, 'select' | 'exclude' | 'loadFile'> {
  readonly src: string | undefined;
  report(error: NavErrorDetail): void;
}

/** Loads a tag's `src` for its world, shows the progress, and fires `nav-load` or `nav-error`. */
export class FileLoader {
  /** The last file that loaded. */
  level: Level | undefined;
  #world: World | undefined;
  /** The world for which the file was read as it is now asked for. */
  #loadedFor: World | undefined;
  #readNamed: ReadNamed | undefined;
  #yAxis: YAxis | undefined;
  #loading: AbortController | undefined;
  readonly #host: Host;
  readonly #restyling: () => Restyling;
  readonly #use: (level: Level | undefined) => boolean;

  /** `use` puts a file's shapes into the world, and tells whether the world took them. */
  constructor(host: Host, restyling: () => Restyling, use: (level: Level | undefined) => boolean) {
    this.#host = host;
    this.#restyling = restyling;
    this.#use = use;
  }

  /** Gives the function that leaves the world. */
  join(world: World): () => void {
    const levels = world.shared(LevelSet);
    this.#world = world;
    levels.set(this, this.level);
    world.shared(Places).set(this, this.#readNamed);
    const isLoaded = this.#loadedFor === world && this.#yAxis === world.sim.settings.yAxis;
    if (this.#host.src && !isLoaded) this.reload();
    const stopWatching = levels.onAxisChange(() => this.#host.src && this.reload());
    return () => {
      stopWatching();
      this.#stop();
      this.#world = undefined;
      if (!this.level) return;
      // A moment later, so that moving the tag does not resize the world and reset the craft.
      queueMicrotask(() => {
        if (this.#world === world) return;
        levels.set(this);
        world.shared(Places).set(this, undefined);
      });
    };
  }

  /** Call it when `src`, or how it is read, has changed. */
  reload(): void {
    const [world, { src }] = [this.#world, this.#host];
    this.#stop();
    this.#loadedFor = undefined;
    if (!src) this.#take(undefined);
    if (!world || !src) return;
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const load = world.shared(LevelSet).beginLoad(this);
    signal.addEventListener('abort', load.end);
    void this.#run(world, src, load, signal).finally(load.end);
  }

  #stop(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    this.#world?.shared(LevelSet).setStatus(this, undefined);
  }

  #take(level: Level | undefined, readNamed?: ReadNamed): boolean {
    if (!this.#use(level)) return false;
    this.level = level;
    this.#readNamed = readNamed;
    this.#world?.shared(LevelSet).set(this, level);
    this.#world?.shared(Places).set(this, readNamed);
    return true;
  }

  async #run(world: World, src: string, load: Load, signal: AbortSignal): Promise<void> {
    const host = this.#host;
    const show = (status: number | string | undefined) => {
      if (!signal.aborted) world.shared(LevelSet).setStatus(this, status);
    };
    const complain = (message: string) => host.report({ attribute: 'src', value: src, message });
    try {
      // Lets the other attributes of the same change arrive first.
      await undefined;
      signal.throwIfAborted();
      show(0);
      const { select, exclude, loadFile } = host;
      const { yAxis } = world.sim.settings;
      const [{ bytes, url }, { readLevel }] = await Promise.all([
        download(new URL(src.trim(), host.baseURI), { signal }, show),
        fetchReaders(),
      ]);
      const level = await readLevel(bytes, {
        select,
        exclude,
        ...this.#restyling(),
        yAxis,
        loadFile: loadFile ?? ((path) => downloadBeside(url, path, signal)),
        projection: load.chooseProjection,
      });
      signal.throwIfAborted();
      show(undefined);
      // A marker is seldom among the shapes that were chosen, so the file is read again for it.
      const readNamed = (name: string) =>
        readLevel(bytes, {
          select: name,
          yAxis,
          projection: level.projection,
          loadFile: loadFile ?? ((path) => downloadBeside(url, path, signal)),
        });
      if (!this.#take(level, readNamed)) return;
      this.#loadedFor = world;
      this.#yAxis = yAxis;
      for (const { message } of level.problems) complain(message);
      fire(host, 'nav-load', { ...level, src });
    } catch (error) {
      if (signal.aborted) return;
      show((error as Error).message);
      complain(`cannot load "${src.slice(0, 80)}": ${(error as Error).message}`);
    }
  }
}
