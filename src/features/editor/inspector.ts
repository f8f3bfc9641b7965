import { html } from 'lit';
import { button, choice } from './controls.js';
import type { Option } from './controls.js';
import { isInline, isShapeKind } from './items.js';
import type { Item, Kind, ShapeKind } from './items.js';
import { idNamedBy, isLink, LINKS } from './links.js';
import type { LinkName } from './links.js';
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
    'score',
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
    'score',
    'fires',
    'handling',
    'key-set',
    'pilot',
    'chase',
    'main',
    'harmful',
  ],
  'nav-waypoint': ['label', 'heading', 'radius', 'secret'],
  'nav-asteroid': ['heading', 'speed', 'size'],
};

const FLAGS = ['harmful', 'secret', 'once', 'finish', 'main'];
const NUMBERS = ['thickness', 'heading', 'radius', 'lives', 'score', 'fires', 'speed'];
const CHOICES: Record<string, string[] | undefined> = {
  as: ['solid', 'outline', 'free'],
  size: ['big', 'small'],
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
  #item: Item;

  constructor(session: Session, item: Item) {
    this.#session = session;
    this.#item = item;
  }

  render(name: string) {
    const label = this.#word(wordFor(name));
    const value = this.#valueOf(name);
    // A picture that is in the markup itself has no address to edit.
    if (name === 'image' && value.startsWith('data:')) return '';
    if (FLAGS.includes(name)) return html`<label>${this.#flag(name)}${label}</label>`;
    const choices = CHOICES[name];
    if (name === 'chase' && !value && this.#valueOf('pilot').toLowerCase() !== 'chase') return '';
    if (isLink(name)) return html`<label>${label}${this.#link(name, label)}</label>`;
    if (choices) return html`<label>${label}${this.#choice(name, label, choices, value)}</label>`;
    return html`<span class="group"
      ><label>${label}${this.#text(name, value)}</label
      >${name === 'color' ? this.#swatch(value) : ''}</span
    >`;
  }

  #word(key: string, values?: Record<string, string>): string {
    return this.#session.host.map.language.word(key, values);
  }

  #valueOf(name: string): string {
    return isInline(this.#item) ? '' : (this.#item.tag.markupAttributes.get(name) ?? '');
  }

  /** Returns false if the value was refused. */
  #set(name: string, value: string | undefined): boolean {
    const session = this.#session;
    const item = session.items.find(this.#item);
    if (!item) return false;
    if (value !== undefined && !session.writer.accepts(item.kind, name, value)) {
      session.say('editRefused', { field: this.#word(wordFor(name)), value });
      return false;
    }
    const address = session.writer.ownTag(item);
    session.writer.set(address.tag, name, value);
    // The item may now have its own tag, and may be edited again before the next render.
    this.#item = session.items.find(address) ?? item;
    session.commit('change', address);
    return true;
  }

  #flag(name: string) {
    const isOn = !isInline(this.#item) && !!Reflect.get(this.#item.tag, name);
    const onChange = ({ target }: Event) =>
      this.#set(name, (target as HTMLInputElement).checked ? '' : undefined);
    return html`<input type="checkbox" name=${name} .checked=${isOn} @change=${onChange} />`;
  }

  #text(name: string, value: string) {
    const onChange = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const present = this.#valueOf(name);
      if (input.value === present) return;
      if (!this.#set(name, input.value.trim() || undefined)) input.value = present;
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

  /** A list of targets by name. The chosen target gets an id if needed. */
  #link(name: LinkName, label: string) {
    const session = this.#session;
    const { tag } = this.#item;
    const id = idNamedBy(tag, name);
    const hasLabel = (item: Item) => Number(!isInline(item) && !!item.tag.label);
    const targets = session.items.all
      .filter((item) => item.kind === LINKS[name].kind && item.tag !== tag)
      .map((item) => ({ item, text: session.describe(item) }))
      .sort((a, b) => hasLabel(b.item) - hasLabel(a.item) || a.text.localeCompare(b.text));
    const chosen = targets.findIndex(({ item }) => id && !isInline(item) && item.tag.id === id);
    const options = targets.map(({ text }, i): Option => [String(i), text]);
    if (id && chosen < 0) {
      // The target may come from a file or a feed.
      const mayCome = session.items.tags.some(({ src, at }) => src || at);
      options.push(['-1', mayCome ? id : this.#word('editMissing', { id })]);
    }
    const link = (index: string) => {
      if (index === '-1') return;
      session.links.set(tag, name, index ? targets[Number(index)].item : undefined);
      session.commit('change');
    };
    return choice(
      name,
      label,
      [['', this.#word('editUnset')], ...options],
      id && String(chosen),
      link,
    );
  }
}

export function inspector(session: Session, item: Item) {
  const { word } = session.host.map.language;
  const fields = new Fields(session, item);
  const recast = (kind: string) => session.recast(item, kind as ShapeKind);
  const isOnlyCraft = isInline(item) && !item.piece;
  return html`${FIELDS[item.kind].map((name) => fields.render(name))}
    <span class="group">
      ${isShapeKind(item.kind) ? choice('kind', word('editKind'), kindOptions(session), item.kind, recast) : ''}
      ${button('duplicate', word('editDuplicate'), ICONS.duplicate, () => session.duplicate(), { keys: 'Control+D' })}
      ${button('delete', word('editDelete'), ICONS.delete, () => session.remove(), { keys: 'Delete', idle: isOnlyCraft })}
    </span>`;
}
