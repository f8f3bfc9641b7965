import type { Layers } from '../../draw/scene.js';
import type { MapSocket, NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn, MapMode } from '../../elements/nav-map/socket.js';
import { HANDLE_WORDS, Handles, handleStyles } from '../../elements/nav-map/tools/handles.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { registryOf } from '../../runtime/element/registry.js';
import type { Shell } from '../../runtime/element/shell.js';
import { addWords } from '../../runtime/speech/language.js';
import type { World } from '../../runtime/world/world.js';
import { Editor } from './editor.js';
import { editorStyles } from './editor.styles.js';
import type { EditorHandle } from './handle.js';
import { EDITOR_WORDS } from './words.js';
import '../markup/feature.js';

/** Keeps an editor open for as long as its map has `edit`, and is in a world. */
class Editing implements MapAddOn {
  /** It stays first during a trial too, so that its panel is not built anew. */
  readonly precedence = 4;
  readonly layers: Layers = {
    handles: (sheet) => this.#showsTools && this.#open?.handles.layer(sheet),
    top: (sheet) => this.#showsTools && this.#open?.editor.paint(sheet),
  };
  #open: { editor: Editor; handles: Handles } | undefined;
  readonly #map: NavMap;

  constructor(map: NavMap) {
    this.#map = map;
  }

  /** Whether the visitor is drawing, and not trying the world out. */
  get isModal(): boolean {
    return !!this.#open && !this.#open.editor.isTrying;
  }

  get #showsTools(): boolean {
    return this.isModal && !this.#map.surface.isForExport;
  }

  get #isWanted(): boolean {
    return this.#map.edit && !this.#map.readonly;
  }

  join(_: World, onLeave: OnLeave): void {
    this.#follow();
    onLeave(() => this.#close());
  }

  settingChanged(name: string): void {
    if (name === 'edit' || name === 'readonly') this.#follow();
  }

  mode(): MapMode | false {
    return this.isModal && { hides: ['contacts', 'beams', 'impact', 'cursor'], hasHandles: true };
  }

  shell(): Shell {
    if (!this.#open) return {};
    const { editor, handles } = this.#open;
    // It has shortcuts with Control, which are no tool's.
    const onKeyDown = (event: KeyboardEvent) => editor.onKeyDown(event);
    if (!this.isModal) return { ...editor.shell(''), onKeyDown };
    const { tools, onWheel } = this.#map.kit.controls.shell();
    return { ...editor.shell(tools), onKeyDown, onWheel, overlay: handles.shell().overlay };
  }

  onKeyDown(event: KeyboardEvent): boolean {
    return this.isModal && this.#map.kit.controls.onKeyDown(event);
  }

  #follow(): void {
    // A moment later, so that a listener added right after insertion hears that it is ready.
    if (this.#isWanted) queueMicrotask(() => this.#start());
    else this.#close();
  }

  #start(): void {
    const map = this.#map;
    const { world } = map;
    if (!world || !this.#isWanted || this.#open) return;
    const { camera, controls } = map.kit;
    const listTags = () => registryOf(map.ownerDocument).membersOf(world) as NavElement[];
    const editor = new Editor({ map, world, camera, controls, listTags });
    this.#open = { editor, handles: new Handles(map, camera, editor.corners) };
    const detail: EditorHandle = editor;
    map.dispatchEvent(
      new CustomEvent('nav-editor-ready', { detail, bubbles: true, composed: true }),
    );
  }

  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    open?.editor.close();
  }
}

addWords({ ...EDITOR_WORDS, ...HANDLE_WORDS });
addOn<MapSocket>('nav-map', (map) => new Editing(map), handleStyles, editorStyles);
