import { html } from 'lit';
import type { CraftFrame } from '../../draw/frame.js';
import { gridStep } from '../../draw/grid.js';
import type { Viewport } from '../../draw/viewport.js';
import type { CornerSource } from '../../elements/nav-map/tools/corners.js';
import type { Shell } from '../../runtime/element/shell.js';
import { levelTagsOf } from '../games/level-tags.js';
import { keepKeys } from './controls.js';
import { SelectedCorners } from './corners.js';
import type { EditorHandle, UndoHistory } from './handle.js';
import { inspector } from './inspector.js';
import { onKey } from './keys.js';
import { levelControls } from './levels.js';
import type { EditorHost } from './map-host.js';
import { paintSession } from './paint.js';
import { Pointer } from './pointer.js';
import { isPlacing, Session } from './session.js';
import { toolbar } from './toolbar.js';
import { wordFor } from './words.js';

/** Draws a world by changing its tags, and lets the visitor try it out in between. */
export class Editor implements EditorHandle {
  readonly corners: CornerSource;
  /** Set during a trial, to restore `paused` afterwards. */
  #trial: { wasPaused: boolean } | undefined;
  readonly #host: EditorHost;
  readonly #session: Session;
  readonly #pointer: Pointer;
  readonly #listening = new AbortController();

  constructor(host: EditorHost) {
    this.#host = host;
    this.#session = new Session(host);
    this.#pointer = new Pointer(this.#session);
    this.corners = new SelectedCorners(this.#session, this.#pointer);
    this.#freeze(true);
    // Commit pending edits, so that a page can save them before it closes.
    const page = host.map.ownerDocument;
    const { signal } = this.#listening;
    page.defaultView?.addEventListener('pagehide', () => this.finish(), { signal });
    page.addEventListener('visibilitychange', () => this.#commitField(), { signal });
  }

  get draft(): EditorHandle['draft'] {
    const { draft } = this.#session;
    if (!draft) return undefined;
    const { kind, tool } = draft;
    const written = draft.written();
    return {
      name: this.#host.map.language.word(wordFor(tool)),
      markup: written ? `<${kind} ${written.form}="${written.text.trim()}"></${kind}>` : '',
    };
  }

  get isTrying(): boolean {
    return !!this.#trial;
  }

  readonly paint = ({ frame, viewport }: { frame: CraftFrame; viewport: Viewport }): void => {
    this.#session.ruler.gridStep = gridStep(frame, viewport);
    paintSession(frame, viewport, this.#session);
  };

  /** `viewButtons` are the map's own, which would be in the way on the canvas. */
  shell(viewButtons: unknown): Shell {
    const { word } = this.#host.map.language;
    const session = this.#session;
    if (this.isTrying) return { panel: this.#panel('', word('editTrying'), '', '') };
    const { selection, tool, cursor, message } = session;
    const [help, keys] = [
      word(isPlacing(tool) ? 'editPlaceHelp' : `${wordFor(tool)}Help`),
      word('editHint'),
    ];
    const name = selection ? session.describe(selection) : word('editNothing');
    const fields = html`<div
      class="inspector"
      part="inspector"
      role="group"
      aria-label=${name}
      tabindex=${selection ? -1 : 0}
    >
      ${selection ? inspector(session, selection) : html`<p>${help} <span class="keys">${keys}</span></p>`}
    </div>`;
    const place = cursor?.byKey ? `${session.describePoint(cursor)}. ` : '';
    return {
      ...this.#pointer.shell(),
      panel: this.#panel(toolbar(session), message || name, viewButtons, fields),
      name: 'editorName',
      role: 'application',
      description: `${place}${word(wordFor(tool))}. ${help} ${keys}`,
      hint: '',
      notice: '',
      noControls: true,
    };
  }

  onKeyDown(event: KeyboardEvent): void {
    if (!event.defaultPrevented && !event.altKey && !event.isComposing && this.#use(event))
      event.preventDefault();
  }

  finish(): void {
    this.#commitField();
    this.#session.finishDraft();
  }

  useHistory(history: UndoHistory): void {
    this.#session.pageHistory = history;
  }

  refresh(): void {
    if (!this.isTrying) this.#session.rewind();
  }

  close(): void {
    const { map, world } = this.#host;
    this.#listening.abort();
    // Pending edits are lost once the map has left its world.
    if (map.isConnected && map.world === world) this.finish();
    this.#session.cancel();
    levelTagsOf(world).choose(undefined);
    this.#freeze(false);
  }

  /** One template for drawing and trying, so that the live region stays and is heard. */
  #panel(tools: unknown, news: string, viewButtons: unknown, fields: unknown) {
    const { word } = this.#host.map.language;
    const [label, key] = this.isTrying ? ['editResume', 'Escape'] : ['editTry', 'T'];
    return html`<div class="panel editor" @keydown=${keepKeys}>
      ${tools ? html`<div class="toolbar" part="toolbar" role="group" aria-label=${word('editTools')}>${tools}</div>` : ''}
      <div class="group">
        <p class="news" role="status">${news}</p>
        ${tools ? levelControls(this.#session) : ''} ${viewButtons}
        <button
          class="switch"
          part="button edit-try"
          aria-keyshortcuts=${key}
          @click=${this.#switch}
        >
          ${word(label)}
        </button>
      </div>
      ${fields}
    </div>`;
  }

  #use(event: KeyboardEvent): boolean {
    const key = event.ctrlKey || event.metaKey ? '' : event.key.toUpperCase();
    if (key === (this.isTrying ? 'ESCAPE' : 'T')) this.#switch();
    else if (this.isTrying) return false;
    else if (this.#pointer.isPressed && key === 'ESCAPE') this.#pointer.abandon();
    else if (this.#pointer.isPressed) return true;
    else if (key === 'E') void this.#focusFields();
    else return onKey(this.#session, event);
    return true;
  }

  /** A browser fires `change` only when a field loses the focus. */
  #commitField(): void {
    const field = this.#host.map.shadowRoot?.activeElement;
    if (field?.matches('.inspector [type=text]')) field.dispatchEvent(new Event('change'));
  }

  async #focusFields(): Promise<void> {
    const { map } = this.#host;
    if (!this.#session.selection) return this.#session.say('editNothing');
    await map.updateComplete;
    map.renderRoot.querySelector<HTMLElement>('.inspector input')?.focus();
  }

  readonly #switch = (): void => {
    const { world } = this.#host;
    const trial = this.#trial;
    this.#session.finishDraft();
    if (trial) world.paused = trial.wasPaused;
    this.#trial = trial ? undefined : { wasPaused: world.paused };
    this.#freeze(!!trial);
    this.#session.say('');
    this.#session.focusCanvas();
  };

  #freeze(isFrozen: boolean): void {
    const { world, camera } = this.#host;
    world.playback.editors[isFrozen ? 'add' : 'delete'](this);
    world.input.steering.releaseAll();
    world.input.lookForGamepads();
    camera.reset();
    this.#session.rewind();
  }
}
