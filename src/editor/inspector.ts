import { html } from 'lit';
import { button, choice } from './controls.js';
import type { Option } from './controls.js';
import { isLodger, isShapeKind } from './items.js';
import type { Item, Kind, ShapeKind } from './items.js';
import type { Session } from './session.js';
import { kindOptions } from './toolbar.js';
import { wordFor } from './words.js';

const FIELDS: Record<Kind, string[]> = {
  'nav-obstacle': ['label', 'color', 'thickness', 'as', 'harmful', 'secret'],
  'nav-zone': [
    'label',
    'color',
    'thickness',
    'opens',
    'alarm',
    'once',
    'finish',
    'harmful',
    'secret',
  ],
  'nav-mark': ['label', 'color', 'thickness', 'image'],
  'nav-craft': [
    'label',
    'color',
    'heading',
    'radius',
    'lives',
    'handling',
    'key-set',
    'pilot',
    'main',
    'harmful',
  ],
  'nav-waypoint': ['label', 'heading', 'radius', 'secret'],
};

const FLAGS = ['harmful', 'secret', 'once', 'finish', 'main'];
const NUMBERS = ['thickness', 'heading', 'radius', 'lives'];
const CHOICES: Record<string, string[] | undefined> = {
  as: ['solid', 'outline', 'free'],
  alarm: ['inside', 'outside'],
  handling: ['tank', 'drift', 'walk', 'external'],
  pilot: ['waypoints', 'patrol', 'chase'],
  'key-set': ['none', 'arrows', 'wasd', 'both'],
};

const ICONS = {
  duplicate: 'M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1',
  delete: 'M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9',
};

/** The fields of one selected thing. */
class Fields {
  readonly #session: Session;
  readonly #item: Item;
  readonly #values: Map<string, string>;

  constructor(session: Session, item: Item) {
    this.#session = session;
    this.#item = item;
    this.#values = isLodger(item) ? new Map() : item.tag.markupAttributes;
  }

  render(name: string) {
    const label = this.#word(wordFor(name));
    const value = this.#values.get(name) ?? '';
    // A picture that is in the markup itself has no address to edit.
    if (name === 'image' && value.startsWith('data:')) return '';
    if (FLAGS.includes(name)) return html`<label>${this.#flag(name)}${label}</label>`;
    const choices = CHOICES[name];
    if (name === 'opens') return html`<label>${label}${this.#opens(label, value)}</label>`;
    if (choices) return html`<label>${label}${this.#choice(name, label, choices, value)}</label>`;
    return html`<span class="group"
      ><label>${label}${this.#text(name, value)}</label
      >${name === 'color' ? this.#swatch(value) : ''}</span
    >`;
  }

  #word(key: string): string {
    return this.#session.desk.map.language.word(key);
  }

  /** Tells whether the tag took it. */
  #set(name: string, value: string | undefined): boolean {
    const session = this.#session;
    const item = session.items.find(this.#item);
    if (!item) return false;
    const address = session.writer.ownTag(item);
    const isTaken = session.writer.set(address.tag, name, value);
    if (isTaken) session.commit('change', address);
    else {
      session.cancel();
      session.say('editRefused', { field: this.#word(wordFor(name)), value: value ?? '' });
    }
    return isTaken;
  }

  #flag(name: string) {
    const isOn = !isLodger(this.#item) && !!Reflect.get(this.#item.tag, name);
    const onChange = ({ target }: Event) =>
      this.#set(name, (target as HTMLInputElement).checked ? '' : undefined);
    return html`<input type="checkbox" name=${name} .checked=${isOn} @change=${onChange} />`;
  }

  #text(name: string, value: string) {
    const onChange = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (!this.#set(name, input.value.trim() || undefined)) input.value = value;
    };
    return html`<input
      type="text"
      name=${name}
      class=${NUMBERS.includes(name) ? 'number' : ''}
      autocomplete="off"
      .value=${value}
      @change=${onChange}
    />`;
  }

  #swatch(value: string) {
    return html`<input
      type="color"
      aria-label=${this.#word('editPickColor')}
      .value=${/^#[\da-f]{6}$/i.test(value) ? value : '#808080'}
      @change=${({ target }: Event) => this.#set('color', (target as HTMLInputElement).value)}
    />`;
  }

  #choice(name: string, label: string, choices: string[], value: string) {
    const options = choices.map((each): Option => [each, each]);
    const set = (chosen: string) => this.#set(name, chosen || undefined);
    return choice(
      name,
      label,
      [['', this.#word('editUnset')], ...options],
      value.trim().toLowerCase(),
      set,
    );
  }

  /** The obstacles are chosen by name, and get an id if they need one. */
  #opens(label: string, value: string) {
    const session = this.#session;
    const id = value.trim().replace(/^#/, '');
    const hasLabel = (item: Item) => Number(!isLodger(item) && !!item.tag.label);
    const obstacles = session.items.all
      .filter(({ kind }) => kind === 'nav-obstacle')
      .map((item) => ({ item, name: session.describe(item) }))
      .sort((a, b) => hasLabel(b.item) - hasLabel(a.item) || a.name.localeCompare(b.name));
    const chosen = obstacles.findIndex(({ item }) => id && !isLodger(item) && item.tag.id === id);
    const options = obstacles.map(({ name }, i): Option => [String(i), name]);
    // It may open something of a file's.
    if (id && chosen < 0) options.push(['-1', id]);
    const link = (index: string) => {
      if (index === '-1') return;
      session.writer.link(this.#item.tag, index ? obstacles[Number(index)].item : undefined);
      session.commit('change');
    };
    return choice(
      'opens',
      label,
      [['', this.#word('editUnset')], ...options],
      id && String(chosen),
      link,
    );
  }
}

export function inspector(session: Session, item: Item) {
  const { word } = session.desk.map.language;
  const fields = new Fields(session, item);
  const recast = (kind: string) =>
    session.commit('change', session.writer.recast(item, kind as ShapeKind));
  const isOnlyCraft = isLodger(item) && !item.piece;
  return html`${FIELDS[item.kind].map((name) => fields.render(name))}
    <span class="group">
      ${isShapeKind(item.kind) ? choice('kind', word('editKind'), kindOptions(session), item.kind, recast) : ''}
      ${button('duplicate', word('editDuplicate'), ICONS.duplicate, () => session.duplicate(), { keys: 'Control+D' })}
      ${button('delete', word('editDelete'), ICONS.delete, () => session.remove(), { keys: 'Delete', idle: isOnlyCraft })}
    </span>`;
}
