// Decides what opens and where it is kept. Saved work gives way only to its own later versions, or
// when the visitor says so. Until then other work is set aside, as a draft of this tab.
import { readLink } from '../playground-link.js';
import { listOf, notify, withdraw } from './notices.js';
import { ownMarkup } from './own-markup.js';
import { Markup } from './read-markup.js';
import { draftShelf, frontPageShelf, savedShelf } from './shelf.js';
import { FIRST_VISIT } from './starting-points.js';

const FROM_LINK = 'This came from a link, and is not saved.';
const FROM_TAB = 'This tab has work that is not your saved work.';
const OTHER_TAB = 'Another tab has saved other work, so this is not saved.';
const NO_ROOM =
  'This is not saved, because the browser’s storage is full or forbidden. Download it to keep it.';

export class Keeper {
  #bench;
  #saved = savedShelf();
  #draft;
  #isAside = false;

  constructor(bench) {
    this.#bench = bench;
    bench.addEventListener('edit', () => this.#store());
  }

  /** Opens what the page's address asks for. */
  async open() {
    for (const topic of ['keeping', 'storage', 'draft', 'link', 'export']) withdraw(topic);
    const { hash } = location;
    const linked = hash ? await this.#readLink(hash) : undefined;
    if (hash !== location.hash) return;
    this.#isAside = false;
    this.#draft = draftShelf(linked ? hash : '');
    await (linked ? this.#openLinked(linked) : this.#openOwn());
  }

  async #readLink(fragment) {
    try {
      const { text, leftOut } = ownMarkup(new Markup(await readLink(fragment)));
      if (leftOut.length)
        notify('link', `A link holds only navdeck’s tags. Left out: ${listOf(leftOut)}.`);
      return { text };
    } catch (error) {
      notify('link', `The link was not opened. ${error.message}`);
      return undefined;
    }
  }

  #readDraft() {
    const { work, problem } = this.#draft.read();
    if (problem) notify('draft', `This tab’s unsaved work is ${problem}, and is left as it is.`);
    return work;
  }

  #openLinked(linked) {
    const edited = this.#readDraft();
    this.#setAside(edited ? `${FROM_LINK} It has your changes from this tab.` : FROM_LINK);
    return this.#bench.open(edited ?? linked);
  }

  #openOwn() {
    this.#moveFrontPageWork();
    const saved = this.#saved.read();
    const draft = this.#readDraft();
    if (saved.problem) this.#setAside(`Your saved work is ${saved.problem}, and is left as it is.`);
    else if (draft) this.#setAside(FROM_TAB);
    return this.#bench.open(draft ?? saved.work ?? { text: FIRST_VISIT });
  }

  #moveFrontPageWork() {
    const frontPage = frontPageShelf();
    const { work, problem } = frontPage.read();
    if (problem) notify('draft', `The work from the front page is ${problem}.`);
    if (!work) return;
    const isFree = (shelf) => !Object.keys(shelf.read()).length;
    const hasMoved = [this.#saved, this.#draft].some((shelf) => isFree(shelf) && shelf.write(work));
    if (hasMoved) frontPage.clear();
  }

  #setAside(reason) {
    this.#isAside = true;
    const { work, problem } = savedShelf().read();
    const choices = { [work || problem ? 'Save this instead' : 'Save this']: () => this.#keep() };
    const back = location.hash ? 'Back to my saved work' : 'Drop this for my saved work';
    if (work) choices[back] = () => this.#returnToSaved();
    notify('keeping', reason, choices);
  }

  #store() {
    if (!this.#isAside && this.#saved.hasChanged) this.#setAside(OTHER_TAB);
    if (!this.#isAside) this.#save();
    else if (this.#draft.write(this.#bench.work)) withdraw('storage');
    else notify('storage', NO_ROOM, {});
  }

  #save() {
    const { work } = this.#bench;
    const isSaved = this.#saved.write(work);
    if (isSaved) {
      this.#draft.clear();
      withdraw('storage');
    } else {
      // The tab's storage has room of its own, which may at least outlast a reload.
      this.#draft.write(work);
      notify('storage', NO_ROOM, {});
    }
    return isSaved;
  }

  #keep() {
    this.#saved.release();
    if (!this.#save()) return;
    this.#isAside = false;
    this.#draft = draftShelf('');
    history.replaceState(null, '', location.pathname + location.search);
    withdraw('keeping');
  }

  /** A link's draft stays, so that the browser's Back returns to it. */
  #returnToSaved() {
    if (location.hash) history.pushState(null, '', location.pathname + location.search);
    else this.#draft.clear();
    this.open();
  }
}
