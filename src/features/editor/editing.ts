import type { Camera } from '../../elements/nav-map/camera.js';
import type { CameraControls } from '../../elements/nav-map/tools/camera-controls.js';
import { Handles } from '../../elements/nav-map/tools/handles.js';
import type { MapHost, Tool } from '../../elements/nav-map/tools/tool.js';
import { loadPart } from '../../parts/load.js';
import type { Shell } from '../../runtime/element/instrument.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { registryOf } from '../../runtime/element/registry.js';
import type { World } from '../../runtime/world/world.js';
import type { Editor } from './editor.js';
import type { EditorHandle } from './handle.js';

/** Loads the editor for a map in one world, and stands in for it until it has come. */
export class Editing implements Tool {
  editor: Editor | undefined;
  handles: Handles | undefined;
  #failure: string | undefined;
  #hasLeft = false;
  readonly #map: MapHost;
  readonly #controls: CameraControls;

  constructor(map: MapHost, world: World, camera: Camera, controls: CameraControls) {
    this.#map = map;
    this.#controls = controls;
    const listTags = () => registryOf(map.ownerDocument).membersOf(world) as NavElement[];
    loadPart('editor').then(
      ({ Editor }) => {
        if (this.#hasLeft) return;
        this.editor = new Editor({ map, world, camera, controls, listTags });
        this.handles = new Handles(map, camera, this.editor.corners);
        const detail: EditorHandle = this.editor;
        map.dispatchEvent(
          new CustomEvent('nav-editor-ready', { detail, bubbles: true, composed: true }),
        );
      },
      ({ message }: Error) => {
        if (this.#hasLeft) return;
        this.#failure = message;
        map.report({ attribute: 'edit', value: '', message });
        world.refresh();
      },
    );
  }

  /** Whether the visitor is drawing, and not trying the world out. */
  get isDrawing(): boolean {
    return !!this.editor && !this.editor.isTrying;
  }

  shell(): Shell {
    const cause = this.#failure;
    if (cause) return { notice: this.#map.language.word('failed', { cause }) };
    if (!this.editor || !this.isDrawing) return this.editor?.shell('') ?? {};
    const { tools, onWheel } = this.#controls.shell();
    return { ...this.editor.shell(tools), onWheel, overlay: this.handles?.shell().overlay };
  }

  /** The editor has had the first say. */
  onKeyDown(event: KeyboardEvent): boolean {
    return this.isDrawing && this.#controls.onKeyDown(event);
  }

  leave(): void {
    this.#hasLeft = true;
    this.editor?.close();
  }
}
