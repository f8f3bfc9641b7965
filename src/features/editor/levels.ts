import { html } from 'lit';
import { levelTagsOf } from '../games/level-tags.js';
import type { LevelTag } from '../games/level-tags.js';
import { button, choice } from './controls.js';
import type { Option } from './controls.js';
import { isDefined } from './keys.js';
import type { Session } from './session.js';

const ADD_ICON = 'M2.5 5.5h8v8h-8zM5.5 2.5h8v8M6.5 7.5v4m-2-2h4';

/** The list that chooses the level to draw in, and the button that adds one. */
export function levelControls(session: Session) {
  const { map, world } = session.host;
  const { word } = map.language;
  const levels = levelTagsOf(world);
  const choose = (tag: LevelTag) => {
    session.finishDraft();
    levels.choose(tag);
    session.say('editLevelNumber', { number: levels.first + 1 });
  };
  const add = () => {
    session.finishDraft();
    choose(session.writer.addLevel(levels.tags.at(-1)) as LevelTag);
    session.commit('add');
    session.say('editLevelNumber', { number: levels.count });
  };
  const options = levels.tags.map(({ label }, i): Option => [
    String(i),
    label ?? word('editLevelNumber', { number: i + 1 }),
  ]);
  if (!isDefined('nav-level')) return '';
  return html`<span class="group">
    ${options.length ? choice('level', word('editLevel'), options, String(levels.first), (i) => choose(levels.tags[Number(i)])) : ''}
    ${button('add-level', word('editAddLevel'), ADD_ICON, add)}
  </span>`;
}
