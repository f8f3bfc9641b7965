// All of the visitor's worlds. One that cannot be saved, or need not be, is a draft, which lasts as
// long as the tab.
import { newKey, Shelf } from './shelf.js';
import type { Entry, Work } from './shelf.js';
import { STARTING_POINTS } from './starting-points.js';

/** Whether there is nothing in it that the visitor could lose. */
const isUntouched = ({ text }: Work) =>
  !text.trim() || Object.values(STARTING_POINTS).includes(text);

const isVisitors = ({ work }: Entry) => !work || !isUntouched(work);

export class Library {
  readonly #saved = new Shelf('localStorage');
  /** It has room of its own, so a draft may at least outlast a reload. */
  readonly #tab = new Shelf('sessionStorage');
  readonly #drafts = new Map<string, Entry>(
    this.#tab.all.map((entry) => [entry.key, { ...entry, isDraft: true }]),
  );

  /** The latest first. */
  get entries() {
    return [...this.#drafts.values(), ...this.#saved.all]
      .filter(isVisitors)
      .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** Whether closing the tab would lose work. */
  get hasDrafts() {
    return [...this.#drafts.values()].some((draft) => draft.work && isVisitors(draft));
  }

  /** Whether another tab has saved something else in an entry's place. */
  isOverwritten({ key, work, isDraft }: Entry) {
    const stored = isDraft ? undefined : this.#saved.read(key);
    return !!stored && stored.work?.text !== work?.text;
  }

  findDraft(key: string) {
    return this.#drafts.get(key);
  }

  find(key: string) {
    return this.findDraft(key) ?? this.#saved.read(key);
  }

  /**
   * Stores work and gives its entry. It takes the place of `earlier`, the entry that it grew from,
   * unless another tab has written there since.
   */
  put(work: Work, earlier: Entry | undefined, savedAt = Date.now()): Entry {
    const entry = this.#save(work, earlier, savedAt);
    if (!entry) return this.#putDraft(work, earlier, savedAt);
    if (earlier?.isDraft) this.remove(earlier);
    return entry;
  }

  /** Saves each draft for which there is room now. */
  saveDrafts() {
    for (const draft of [...this.#drafts.values()]) {
      if (draft.work) this.put(draft.work, draft, draft.savedAt);
    }
  }

  remove({ key, isDraft }: Entry) {
    if (isDraft) this.#drafts.delete(key);
    (isDraft ? this.#tab : this.#saved).remove(key);
  }

  #save(work: Work, earlier: Entry | undefined, savedAt: number) {
    if (isUntouched(work)) return undefined;
    const all = this.#saved.all;
    const source = earlier?.isDraft ? earlier.source : earlier;
    const own = all.find(
      (other) => other.key === source?.key && other.work?.text === source.work?.text,
    );
    // Undo may lead back to a world that has been kept, which is then not listed twice.
    const twin = all.find((other) => other !== own && other.work?.text === work.text);
    const entry = { key: (twin ?? own)?.key ?? newKey(), work, savedAt };
    if (!this.#saved.write(entry)) return undefined;
    if (twin && own) this.remove(own);
    return entry;
  }

  #putDraft(work: Work, earlier: Entry | undefined, savedAt: number) {
    const [key, source] = earlier?.isDraft ? [earlier.key, earlier.source] : [newKey(), earlier];
    const draft: Entry = { key, work, savedAt, isDraft: true };
    if (!isUntouched(work)) draft.source = source;
    this.#drafts.set(key, draft);
    this.#tab.write(draft);
    return draft;
  }
}
