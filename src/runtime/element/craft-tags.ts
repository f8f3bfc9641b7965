import type { CraftHandle } from '../../api/craft-handle.js';
import { CRAFT_RULES } from '../../sim/craft/options.js';
import type { CraftOptions } from '../../sim/craft/options.js';
import type { KeySet } from '../input/seats.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import { inDocumentOrder } from './document-order.js';
import { levelAround } from './level-around.js';
import type { NavElement } from './nav-element.js';

export interface CraftTag extends NavElement {
  readonly main: boolean;
  readonly keySet: KeySet;
  readonly options: CraftOptions;
  /** It has got a craft in this world, or is about to lose it. */
  seated(craft: CraftHandle, world: World): void;
  unseating(craft: CraftHandle, world: World): void;
}

const UNSTATED: CraftOptions = Object.fromEntries(
  Object.keys(CRAFT_RULES).map((key) => [key, undefined]),
);

/** A level's craft never takes the main one's place. With `main` it describes that one further. */
const mayBeMain = (tag: CraftTag) => !levelAround(tag);
const byRank = (a: CraftTag, b: CraftTag) =>
  Number(b.main) - Number(a.main) || inDocumentOrder(a, b);

const amendsMain = (tag: CraftTag) => tag.main && !!levelAround(tag);

const statedBy = ({ options }: CraftTag) =>
  Object.entries(options).filter(([, value]) => value !== undefined);

/** A world's `<nav-craft>` tags. One describes the main craft, and each of the others adds one. */
class CraftTags {
  /** Called when a tag has got another craft. */
  readonly listeners = new Set<() => void>();
  /** A tag has no craft if the world was full. */
  readonly #handles = new Map<CraftTag, CraftHandle | undefined>();
  #main: CraftTag | undefined;
  /** Those that may become the main one, the best last. It spares a search for each that goes. */
  #heirs: CraftTag[] | undefined;
  readonly #amendments = new Set<CraftTag>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  craftOf(tag: Element): CraftHandle | undefined {
    return this.#handles.get(tag as CraftTag);
  }

  add(tag: CraftTag): void {
    this.#handles.set(tag, undefined);
    this.#heirs = undefined;
    if (mayBeMain(tag) && (!this.#main || byRank(tag, this.#main) < 0)) this.#crown(tag);
    else this.#seat(tag);
  }

  delete(tag: CraftTag): void {
    const isMain = tag === this.#main;
    const heir = isMain ? this.#bestBut(tag) : undefined;
    this.#unseat(tag, !!heir);
    this.#handles.delete(tag);
    if (!isMain) return;
    this.#main = undefined;
    if (heir) this.#crown(heir);
  }

  /** Call it when a tag's `main` has changed. */
  elect(): void {
    this.#heirs = undefined;
    const best = this.#bestBut(undefined);
    if (best !== this.#main) this.#crown(best);
  }

  update(tag: CraftTag): void {
    const craft = this.#handles.get(tag);
    if (!craft) return;
    const isMain = craft === this.#world.input.seats.main;
    if (tag !== this.#main && amendsMain(tag) !== isMain) {
      this.#unseat(tag);
      this.#seat(tag);
    } else this.#describe(craft, isMain ? this.#mainTags : [tag]);
  }

  /** The later one has the last word. */
  get #mainTags(): CraftTag[] {
    return [this.#main ?? [], [...this.#amendments]].flat().filter((tag) => this.#handles.get(tag));
  }

  #describe(craft: CraftHandle, tags: CraftTag[]): void {
    const options: CraftOptions = Object.fromEntries(tags.flatMap(statedBy));
    const holder = options.id === undefined ? craft : this.#world.sim.craftById(options.id);
    const isFree = !holder || holder === craft;
    if (!isFree)
      tags.at(-1)?.report({
        attribute: 'id',
        value: options.id,
        message: `another craft has the id "${options.id}"`,
      });
    const keys = tags.findLast(({ keySet }) => keySet !== 'auto')?.keySet ?? 'auto';
    this.#world.input.seats.claim(craft, keys);
    this.#world.edit(() =>
      craft.configure({ ...UNSTATED, ...options, id: isFree ? options.id : undefined }),
    );
  }

  #bestBut(leaving: CraftTag | undefined): CraftTag | undefined {
    const heirs = (this.#heirs ??= [...this.#handles.keys()]
      .filter(mayBeMain)
      .sort(byRank)
      .reverse());
    const isGone = (tag: CraftTag) => tag === leaving || !this.#handles.has(tag);
    while (heirs.length && isGone(heirs[heirs.length - 1])) heirs.pop();
    return heirs.at(-1);
  }

  #crown(tag: CraftTag | undefined): void {
    const deposed = this.#main;
    if (deposed) this.#unseat(deposed);
    if (tag) this.#unseat(tag);
    this.#main = tag;
    if (tag) this.#seat(tag);
    if (deposed) this.#seat(deposed);
  }

  #seat(tag: CraftTag): void {
    const { sim, input } = this.#world;
    try {
      const add = () => sim.addCraft({ ...tag.options, id: undefined });
      if (amendsMain(tag)) this.#amendments.add(tag);
      const craft =
        tag === this.#main || amendsMain(tag) ? input.seats.main : this.#world.edit(add);
      this.#handles.set(tag, craft);
      this.update(tag);
      tag.seated(craft, this.#world);
    } catch (error) {
      tag.report({ attribute: 'id', value: tag.id, message: (error as Error).message });
    }
    for (const listener of this.listeners) listener();
  }

  /** With an heir, the main craft does not go to its default start meanwhile, which may be in a crowd. */
  #unseat(tag: CraftTag, hasHeir = false): void {
    const { input } = this.#world;
    const craft = this.#handles.get(tag);
    if (!craft) return;
    tag.unseating(craft, this.#world);
    this.#handles.set(tag, undefined);
    this.#amendments.delete(tag);
    input.steering.releaseAll();
    if (craft === input.seats.main)
      return hasHeir ? undefined : this.#describe(craft, this.#mainTags);
    input.seats.claim(craft, 'auto');
    this.#world.edit(() => craft.remove());
  }
}

export const craftTagsOf = perWorld((world) => new CraftTags(world));
