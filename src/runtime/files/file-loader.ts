import type { YAxis } from '../../geometry/angles.js';
import type { Level, LevelOptions } from '../../levels/level.js';
import { readLevel } from '../../levels/read-level.js';
import { fire } from '../world/events.js';
import type { NavErrorDetail } from '../world/events.js';
import type { World } from '../world/world.js';
import { download, downloadBeside } from './download.js';
import { LevelSet } from './level-set.js';
import type { Load } from './level-set.js';

/** A tag that takes shapes from a file. */
interface Host
  extends Element, Pick<LevelOptions, 'select' | 'exclude' | 'as' | 'thickness' | 'loadFile'> {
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
  #yAxis: YAxis | undefined;
  #loading: AbortController | undefined;
  readonly #host: Host;
  readonly #use: (level: Level | undefined) => boolean;

  /** `use` puts a file's shapes into the world, and tells whether the world took them. */
  constructor(host: Host, use: (level: Level | undefined) => boolean) {
    this.#host = host;
    this.#use = use;
  }

  /** Gives the function that leaves the world. */
  join(world: World): () => void {
    const levels = world.shared(LevelSet);
    this.#world = world;
    levels.set(this, this.level);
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
        if (this.#world !== world) levels.set(this);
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

  #take(level: Level | undefined): boolean {
    if (!this.#use(level)) return false;
    this.level = level;
    this.#world?.shared(LevelSet).set(this, level);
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
      const { select, exclude, as, thickness, loadFile } = host;
      const { yAxis } = world.sim.settings;
      const { bytes, url } = await download(new URL(src.trim(), host.baseURI), { signal }, show);
      const level = await readLevel(bytes, {
        select,
        exclude,
        as,
        thickness,
        yAxis,
        loadFile: loadFile ?? ((path) => downloadBeside(url, path, signal)),
        projection: load.chooseProjection,
      });
      signal.throwIfAborted();
      show(undefined);
      if (!this.#take(level)) return;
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
