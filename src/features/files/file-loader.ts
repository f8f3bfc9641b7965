import type { YAxis } from '../../geometry/angles.js';
import { downloadBeside, loadSource } from '../../runtime/download.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import { levelAround } from '../../runtime/element/level-around.js';
import { fire } from '../../runtime/world/events.js';
import type { TagEvents } from '../../runtime/world/events.js';
import type { World } from '../../runtime/world/world.js';
import { levelsOf } from './level-set.js';
import type { Load } from './level-set.js';
import { placesOf } from './places.js';
import type { ReadNamed } from './places.js';
import type { Level } from './readers/level.js';
import { readLevel } from './readers/read-level.js';
import type { ShapeAddOn, ShapeTag } from './shape-tag.js';

/** The attributes that say which file is read, and how. */
const READING = ['select', 'exclude', 'as', 'thickness'];

/** Loads a tag's `src` for its world, shows the progress, and fires `nav-load` or `nav-error`. */
export class FileLoader implements ShapeAddOn {
  /** The last file that loaded. */
  level: Level | undefined;
  #world: World | undefined;
  /** The world for which the file was read as it is now asked for. */
  #loadedFor: World | undefined;
  #readNamed: ReadNamed | undefined;
  #yAxis: YAxis | undefined;
  #detach: (() => void) | undefined;
  #loading: AbortController | undefined;
  /** The world for which it has been asked for ahead of its tag's level. */
  #aheadFor: World | undefined;
  /** A `nav-load` that waits for the shapes to be in the world. */
  #news: TagEvents['nav-load'] | undefined;
  readonly #host: ShapeTag;

  constructor(host: ShapeTag) {
    this.#host = host;
    host.addController({ hostUpdated: () => this.#loadAhead() });
  }

  join(world: World, onLeave: OnLeave): void {
    const { src } = this.#host;
    // Most tags have no file, and their worlds need no set of them.
    this.#world = world;
    if (src || this.level) this.#attach(world);
    onLeave(() => {
      this.#detach?.();
      this.#detach = this.#world = undefined;
    });
  }

  settingChanged(name: string): void {
    if (name !== 'src' && !(this.#host.src && READING.includes(name))) return;
    this.#loadedFor = this.#aheadFor = undefined;
    if (this.#world && !this.#detach) this.#attach(this.#world);
    else this.#reload();
  }

  #attach(world: World): void {
    const levels = levelsOf(world);
    levels.set(this, this.level);
    placesOf(world).set(this, this.#readNamed);
    const isLoaded = this.#loadedFor === world && this.#yAxis === world.sim.settings.yAxis;
    if (isLoaded) queueMicrotask(() => this.#tell());
    else if (this.#loading && this.#aheadFor === world) levels.setStatus(this, 0);
    else if (this.#host.src) this.#reload();
    const stopWatching = levels.onAxisChange(() => this.#host.src && this.#reload());
    this.#detach = () => {
      stopWatching();
      this.#stop();
      if (!this.level) return;
      const withdraw = () => {
        levels.set(this);
        placesOf(world).set(this, undefined);
      };
      if (levelAround(this.#host)) withdraw();
      // A moment later, so that moving the tag does not resize the world and reset the craft.
      else queueMicrotask(() => this.#world === world || withdraw());
    };
  }

  #loadAhead(): void {
    const world = this.#world || !this.#host.src ? undefined : levelAround(this.#host)?.world;
    if (!world || world === this.#aheadFor || world === this.#loadedFor) return;
    this.#reload(world);
    this.#aheadFor = world;
  }

  #tell(): void {
    if (!this.#news || !this.#world) return;
    const news = this.#news;
    this.#news = undefined;
    fire(this.#host, 'nav-load', news);
  }

  #reload(world = this.#world): void {
    const { src } = this.#host;
    this.#stop();
    this.#loadedFor = undefined;
    if (!src) this.#take(undefined);
    if (!world || !src) return;
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const load = levelsOf(world).beginLoad(this);
    signal.addEventListener('abort', load.end);
    void this.#run(world, src, load, signal).finally(() => {
      load.end();
      if (this.#loading?.signal === signal) this.#loading = undefined;
    });
  }

  #stop(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    if (this.#world) levelsOf(this.#world).setStatus(this, undefined);
  }

  #take(level: Level | undefined, readNamed?: ReadNamed): boolean {
    if (!this.#host.publish('src', level ?? null)) return false;
    this.level = level;
    this.#readNamed = readNamed;
    if (!this.#world) return true;
    levelsOf(this.#world).set(this, level);
    placesOf(this.#world).set(this, readNamed);
    return true;
  }

  async #run(world: World, src: string, load: Load, signal: AbortSignal): Promise<void> {
    const host = this.#host;
    const show = (status: number | string | undefined) => {
      if (!signal.aborted && this.#world) levelsOf(world).setStatus(this, status);
    };
    const complain = (message: string) => host.report({ attribute: 'src', value: src, message });
    try {
      // Lets the other attributes of the same change arrive first.
      await undefined;
      signal.throwIfAborted();
      show(0);
      const { select, exclude, loadFile } = host;
      const { yAxis } = world.sim.settings;
      const options = { select, exclude, ...host.restyling, yAxis };
      const { level, readNamed } = await loadSource(
        host,
        { signal, onProgress: show },
        async ({ bytes, url }) => {
          const linked = {
            loadFile: loadFile ?? ((path: string) => downloadBeside(url, path, signal)),
          };
          const level = await readLevel(bytes, {
            ...options,
            ...linked,
            projection: load.chooseProjection,
          });
          const { projection } = level;
          // A marker is seldom among the shapes that were chosen, so the file is read again for it.
          const readNamed = (name: string) =>
            readLevel(bytes, { select: name, yAxis, projection, ...linked });
          return { level, readNamed };
        },
      );
      show(undefined);
      if (!this.#take(level, readNamed)) return;
      this.#loadedFor = world;
      this.#yAxis = yAxis;
      for (const { message } of level.problems) complain(message);
      this.#news = { ...level, src };
      this.#tell();
    } catch (error) {
      if (signal.aborted) return;
      const { message, cause } = error as Error;
      show((cause as Error | undefined)?.message ?? message);
      complain(message);
    }
  }
}
