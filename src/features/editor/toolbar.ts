import { html } from 'lit';
import { button, choice } from './controls.js';
import type { Option } from './controls.js';
import { SHAPE_KINDS } from './items.js';
import type { ShapeKind } from './items.js';
import { canUse, isDefined, TOOL_KEYS } from './keys.js';
import { addPicture, savePicture } from './picture.js';
import type { Session, ToolName } from './session.js';
import { wordFor } from './words.js';

const ICONS = {
  select: 'M4 2.5v10l3-2.7 1.8 3.7 1.7-.8-1.8-3.7H12.5z',
  wall: 'M2.5 13V7.5H9V3h4.5',
  rect: 'M2.5 4h11v8h-11z',
  circle: 'M8 2.8a5.2 5.2 0 1 0 .01 0',
  polygon: 'M8 2.5 13.5 6.5 11.5 13h-7l-2-6.5z',
  craft: 'M8 2l4 11.5L8 11l-4 2.5z',
  waypoint: 'M4.5 14V2.5l8 3-8 3',
  asteroid: 'M6 2.5 11 3l2.5 4-1 4.5-4 2L6.5 12l-3-.5-1-4.5 2-1.5z',
  picture: 'M2 3h12v10H2zM2 11l4-4 4 4 2-2 2 2M11 6h0',
  save: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  snap: 'M4 3v5a4 4 0 0 0 8 0V3M4 5.5h0m8 0h0M2.5 3h3m5 0h3',
  undo: 'M5.5 3 2.5 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13 6H6a3.5 3.5 0 0 0 0 7h3',
};

export const kindOptions = ({ host }: Session): Option[] =>
  SHAPE_KINDS.filter(isDefined).map((kind) => [kind, host.map.language.word(wordFor(kind))]);

function pictureButton(session: Session) {
  const { map } = session.host;
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    for (const file of input.files ?? []) void addPicture(session, file);
    // Lets the same file be chosen again.
    input.value = '';
  };
  const choose = () => map.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
  return html`${button('picture', map.language.word('editPicture'), ICONS.picture, choose)}
    <input type="file" accept="image/*" hidden @change=${onChange} />`;
}

export function toolbar(session: Session) {
  const { word } = session.host.map.language;
  const { ruler } = session;
  const tools = (Object.keys(TOOL_KEYS) as ToolName[]).filter((tool) => canUse(tool, session));
  const toolButton = (tool: ToolName) =>
    button(tool, word(wordFor(tool)), ICONS[tool], () => session.choose(tool), {
      keys: TOOL_KEYS[tool],
      pressed: tool === session.tool,
    });
  const chooseKind = (kind: string) => {
    session.kind = kind as ShapeKind;
    session.say(wordFor(kind));
  };
  return html`<span class="group">${tools.map(toolButton)}</span>
    <span class="group">
      ${choice('draw-as', word('editDrawAs'), kindOptions(session), session.kind, chooseKind)}
      ${button('snap', word('editSnap'), ICONS.snap, () => session.toggleSnapping(), { keys: 'S', pressed: ruler.snaps })}
      ${isDefined('nav-mark') ? pictureButton(session) : ''}
    </span>
    <span class="group">
      ${button('undo', word('editUndo'), ICONS.undo, () => session.go('undo'), { keys: 'Control+Z', idle: !session.canGo('undo') })}
      ${button('redo', word('editRedo'), ICONS.redo, () => session.go('redo'), { keys: 'Control+Y', idle: !session.canGo('redo') })}
      ${button('save', word('editSave'), ICONS.save, () => void savePicture(session))}
    </span>`;
}
