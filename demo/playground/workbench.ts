// Keeps the text and the live world in step, whichever of them changes.
import { isolateHistory } from '@codemirror/commands';
import { presentableDiff } from '@codemirror/merge';
import { ChangeSet, Text } from '@codemirror/state';
import type { ChangeSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ViewUpdate } from '@codemirror/view';
import { Addresses } from './addresses.js';
import { TagChecker } from './check-tags.js';
import { editorState } from './editor.js';
import { LiveErrors } from './live-errors.js';
import { LiveWorld } from './live-world.js';
import { historyOf, worldChange } from './one-history.js';
import type { UndoHistory } from './one-history.js';
import { childTagsOf, Markup } from './read-markup.js';
import type { Mistake } from './read-markup.js';
import type { Work } from './shelf.js';
import { insertTags } from './text-edits.js';
import { writeBack } from './write-back.js';

/** A map's drawing tools, as `nav-editor-ready` gives them. */
interface MapEditor {
  readonly draft: { name: string; markup: string } | undefined;
  finish(): void;
  useHistory(history: UndoHistory): void;
  refresh(): void;
}

const DIFF_LIMITS = { scanLimit: 5000 };
const OWN_UNDO_STEP = isolateHistory.of('full');

const changed = (text: string, changes: ChangeSet) =>
  changes.apply(Text.of(text.split('\n'))).toString();

function changesBetween(before: string, after: string) {
  const changes = presentableDiff(before, after, DIFF_LIMITS).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
  return ChangeSet.of(changes, before.length);
}

/** Whether an update takes out the whole text, or several tags at a stroke. */
function replacesMuch({ changes, startState: { doc } }: ViewUpdate) {
  let removed = '';
  changes.iterChangedRanges((from, to) => (removed += doc.sliceString(from, to)));
  return removed.length === doc.length || (removed.match(/<[a-z]/gi) ?? []).length > 1;
}

/**
 * Fires `edit` when the work has changed, with `replace` before it if much has gone, and `show`
 * when the world and the mistakes have changed.
 */
export class Workbench extends EventTarget {
  readonly view: EditorView;
  readonly history: UndoHistory;
  /** The text, read. While it has faults, the world shows the last markup that had none. */
  #typed = new Markup('');
  readonly #checker = new TagChecker();
  readonly #addresses = new Addresses();
  readonly #world: LiveWorld;
  readonly #liveErrors: LiveErrors;
  readonly #editors = new WeakMap<EventTarget, MapEditor>();
  #following: Promise<void> | undefined;

  constructor(editorPane: HTMLElement, worldPane: HTMLElement) {
    super();
    this.view = new EditorView({ parent: editorPane });
    this.history = historyOf(this.view);
    this.#world = new LiveWorld(worldPane, this.#addresses);
    this.#liveErrors = new LiveErrors(this.#world, () => this.#tell('show'));
    this.#show(this.#typed);
    worldPane.addEventListener('nav-edit', () => this.#followWorld());
    worldPane.addEventListener('nav-editor-ready', (event) => {
      const { target, detail: editor } = event as CustomEvent<MapEditor>;
      if (target) this.#editors.set(target, editor);
      editor.useHistory(this.history);
    });
  }

  get typed() {
    return this.#typed;
  }

  get shown() {
    return this.#world.markup;
  }

  /** What is stored. Broken text does not tell what the world had, so then that is kept too. */
  get work(): Work {
    const { text, faults } = this.#typed;
    return faults.length ? { text, world: this.shown.text } : { text };
  }

  /** The shapes that are half drawn, and so are not in the text. */
  get drafts() {
    return this.#mapEditors.flatMap(({ draft }) => draft ?? []);
  }

  /** The work with those shapes as far as they have come. */
  get unfinishedWork(): Work {
    const { shown, work } = this;
    const sources = this.drafts.map(({ markup }) => markup).filter(Boolean);
    if (!sources.length) return work;
    const [map] = shown.tagsNamed('nav-map');
    const last = childTagsOf(map).at(-1);
    const changes = ChangeSet.of(insertTags(shown, map, last, sources), shown.text.length);
    const text = changed(work.text, changes.map(changesBetween(shown.text, work.text)));
    return { text, world: work.world && changed(shown.text, changes) };
  }

  get #mapEditors() {
    const maps = [...this.#world.root.querySelectorAll('nav-map')];
    return maps.filter((map) => map.edit).flatMap((map) => this.#editors.get(map) ?? []);
  }

  get heldAddresses() {
    return this.#addresses.heldIn(this.shown);
  }

  get mistakes(): Mistake[] {
    const inTags = [...this.#checker.mistakesIn(this.#typed).values()].flat();
    // A live tag may repeat what has been found already, in the same words or at the same place.
    const known = new Set(inTags.flatMap(({ message, from }) => [message, from]));
    const live = this.#liveMistakes().filter(
      ({ message, from }) => !known.has(message) && !known.has(from),
    );
    return [...this.#typed.faults, ...inTags, ...live].sort((a, b) => a.from - b.from);
  }

  /** Brings what is half drawn or half typed on the map into the text, and resolves after its `edit`. */
  finish() {
    for (const editor of this.#mapEditors) editor.finish();
    return this.#following;
  }

  /** Shows other work, with a new world and no history. */
  open({ text, world = '' }: Work) {
    this.#world.root.replaceChildren();
    const lastGood = new Markup(world);
    this.#show(lastGood.faults.length ? new Markup('') : lastGood);
    this.view.setState(editorState(text, (update) => this.#onUpdate(update)));
    return this.#followText(false);
  }

  /** Replaces the text, in a step that can be undone, and starts a new world. */
  async startFrom(text: string) {
    await this.finish();
    this.#world.root.replaceChildren();
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: OWN_UNDO_STEP });
  }

  /**
   * Makes changes to the markup that the world shows. If the text has been broken since, they are
   * carried over that typing, so that neither is lost.
   */
  amend(specs: ChangeSpec) {
    const { text } = this.shown;
    const changes = ChangeSet.of(specs, text.length);
    if (changes.empty) return;
    const typing = changesBetween(text, this.#typed.text);
    const after = changed(text, changes);
    const effects = this.#typed.faults.length ? worldChange.of({ before: text, after }) : [];
    this.#show(new Markup(after));
    this.view.dispatch({ changes: changes.map(typing), effects, annotations: OWN_UNDO_STEP });
  }

  allow(addresses: string[]) {
    this.#addresses.allow(addresses);
    this.#show(this.shown);
    this.#tell('show');
  }

  #tell(type: 'edit' | 'replace' | 'show') {
    this.dispatchEvent(new Event(type));
  }

  #show(markup: Markup) {
    this.#world.show(markup, this.#checker.mistakesIn(markup));
  }

  #followWorld() {
    this.amend(writeBack(this.#world));
  }

  #onUpdate(update: ViewUpdate) {
    const effects = update.transactions.flatMap((transaction) => transaction.effects);
    const world = effects.findLast((effect) => effect.is(worldChange))?.value.after;
    if (world !== undefined && world !== this.shown.text) this.#show(new Markup(world));
    if (replacesMuch(update)) this.#tell('replace');
    this.#following = this.#followText(true);
  }

  async #followText(isEdit: boolean) {
    const text = this.view.state.doc.toString();
    const typed = text === this.shown.text ? this.shown : new Markup(text);
    this.#typed = typed;
    await this.#checker.tryNewTags(typed);
    if (typed !== this.#typed) return;
    // Broken markup parses as some other world than the one that was meant.
    this.#show(typed.faults.length ? this.shown : typed);
    for (const editor of this.#mapEditors) editor.refresh();
    this.#tell('show');
    if (isEdit) this.#tell('edit');
  }

  #liveMistakes() {
    const { mistakes } = this.#liveErrors;
    if (!mistakes.length) return [];
    const typing = changesBetween(this.shown.text, this.#typed.text);
    return mistakes.map(({ from, to, message }) => ({
      from: typing.mapPos(from),
      to: typing.mapPos(to),
      message,
    }));
  }
}
