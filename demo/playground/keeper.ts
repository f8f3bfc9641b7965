// Decides which world opens, and saves each edit. Work gives way only to its own later versions:
// whatever replaces it, or cuts most of it away, is saved as another world.
import { messageOf } from '../page.js';
import { readLink } from '../playground-link.js';
import { Library } from './library.js';
import { listOf, notify, withdraw } from './notices.js';
import { ownMarkup } from './own-markup.js';
import { Markup } from './read-markup.js';
import { oldDraftKeys } from './shelf.js';
import type { Entry, Work } from './shelf.js';
import { FIRST_VISIT } from './starting-points.js';
import type { Workbench } from './workbench.js';

const FROM_LINK = 'This came from a link. Change it, and it is saved beside your other worlds.';
const NO_ROOM =
  'Some work is not saved, because the browser’s storage is full or forbidden. Download it, or delete a world under My worlds.';

const ownAddress = () => location.href.split('#')[0];

/** A traced picture does not count. It dwarfs the drawing, and the visitor has its file. */
const sizeOf = ({ text }: Work) => text.replace(/;base64,[\w+/=]+/g, '').length;

/** Whether a text is an earlier one with pieces taken out, and nothing put in. */
function isCutFrom(text: string, earlier: string) {
  let found = 0;
  for (let i = 0; i < earlier.length; i++) if (earlier[i] === text[found]) found++;
  return found === text.length;
}

/** Fires `change` when the list of worlds may be another. */
export class Keeper extends EventTarget {
  readonly library = new Library();
  /** Where the work on screen is stored. An untouched link or first visit has no entry. */
  entry: Entry | undefined;
  readonly #bench: Workbench;
  /** The text as it was last opened or stored. */
  #text: string | undefined;
  /** The work as it was before the cuts that have been made since, unless that is kept already. */
  #uncut: Work | undefined;
  #isReplaced = false;
  #isEdited = false;
  /** Whether the address has moved on from the work that is on screen. */
  #isLeaving = false;

  constructor(bench: Workbench) {
    super();
    this.#bench = bench;
    bench.addEventListener('replace', () => (this.#isReplaced = true));
    bench.addEventListener('edit', () => this.#store());
    addEventListener('storage', () => this.#followOtherTab());
    // A phone may end a hidden page without another word.
    document.addEventListener('visibilitychange', () => this.#storeUnfinished());
    addEventListener('beforeunload', (event) => this.#beforeUnload(event));
  }

  /** Opens the first world, and from then on follows the address. */
  start() {
    addEventListener('popstate', () => this.#open());
    this.#open();
  }

  /** Opens what the address asks for, or else what this tab had, or else the latest world. */
  async #open() {
    this.#isLeaving = true;
    await this.#leave();
    const { hash } = location;
    const linked = hash ? await this.#readLink(hash) : undefined;
    if (hash !== location.hash) return;
    const { library } = this;
    const oldDrafts = oldDraftKeys(linked ? hash : '').map((key) => library.findDraft(key));
    const fallbacks = linked
      ? []
      : [this.entry && library.find(this.entry.key), ...library.entries];
    const candidates = [library.find(history.state?.key), ...oldDrafts, ...fallbacks];
    const entry = candidates.find((candidate) => candidate?.work);
    if (linked && !entry) notify('keeping', FROM_LINK, { 'Save it': () => this.#save() });
    await this.#show(entry?.work ?? linked ?? { text: FIRST_VISIT }, entry);
    const { problem } = library.entries.find((other) => other.problem) ?? {};
    if (problem) notify('unreadable', `One of your worlds is ${problem}, and is left as it is.`);
  }

  /** The browser's Back returns to the world before it. */
  async openEntry({ key }: Entry) {
    await this.#leave();
    const entry = this.library.find(key);
    if (!entry?.work) return this.#tell();
    history.pushState(null, '', ownAddress());
    await this.#show(entry.work, entry);
  }

  remove(entry: Entry) {
    this.library.remove(entry);
    this.#saveDrafts();
  }

  async #leave() {
    await this.#bench.finish();
    for (const topic of ['keeping', 'link', 'export', 'unreadable']) withdraw(topic);
  }

  async #readLink(fragment: string): Promise<Work | undefined> {
    try {
      const { text, leftOut } = ownMarkup(new Markup(await readLink(fragment)));
      if (leftOut.length)
        notify('link', `A link holds only navdeck’s tags. Left out: ${listOf(leftOut)}.`);
      return { text };
    } catch (error) {
      notify('link', `The link was not opened. ${messageOf(error)}`);
      return undefined;
    }
  }

  #show(work: Work, entry: Entry | undefined) {
    this.#text = work.text;
    this.#uncut = work;
    this.#isEdited = false;
    this.#isLeaving = false;
    this.#hold(entry);
    this.#saveDrafts();
    return this.#bench.open(work);
  }

  /** Notes it in the tab's history, so that a reload shows this world and not another tab's. */
  #hold(entry: Entry | undefined, address = location.href) {
    this.entry = entry;
    if (!entry || this.#isLeaving) return;
    if (entry.key !== history.state?.key || address !== location.href)
      history.replaceState({ key: entry.key }, '', address);
  }

  /** What was drawn here stays as it is here, whatever another tab makes of it. */
  #followOtherTab() {
    const { entry, library } = this;
    if (this.#isEdited && entry?.work && library.isOverwritten(entry))
      this.#hold(library.put(entry.work, undefined, entry.savedAt));
    this.#tell();
  }

  #beforeUnload(event: BeforeUnloadEvent) {
    this.#storeUnfinished();
    this.#bench.finish();
    // The browser then asks before it closes the tab.
    if (this.library.hasDrafts) event.preventDefault();
  }

  #saveDrafts() {
    const { entry, library } = this;
    if (entry?.isDraft && entry.work) this.#hold(library.put(entry.work, entry, entry.savedAt));
    library.saveDrafts();
    this.#tell();
  }

  #storeUnfinished() {
    if (this.#text !== undefined) this.#store(this.#bench.unfinishedWork);
  }

  #store(work = this.#bench.work) {
    const isReplaced = this.#isReplaced;
    this.#isReplaced = false;
    if (work.text === this.#text) return;
    if (isReplaced) this.entry = undefined;
    if (isReplaced || !isCutFrom(work.text, this.#text ?? '')) this.#uncut = work;
    else if (this.#uncut && sizeOf(work) < sizeOf(this.#uncut) / 2) {
      this.library.put(this.#uncut, this.entry);
      this.entry = undefined;
      this.#uncut = undefined;
    }
    this.#save(work);
  }

  #save(work = this.#bench.work) {
    this.#text = work.text;
    this.#isEdited = true;
    // A link no longer describes what has been changed.
    this.#hold(this.library.put(work, this.entry), ownAddress());
    withdraw('keeping');
    this.#tell();
  }

  #tell() {
    if (this.library.hasDrafts) notify('storage', NO_ROOM, {});
    else withdraw('storage');
    this.dispatchEvent(new Event('change'));
  }
}
