import { html } from 'lit';
import type { Viewpoint } from '../../api/viewpoint.js';
import { seenFromCraft } from '../../draw/frame.js';
import type { Frame, Language } from '../../draw/frame.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { Instrument } from '../../runtime/element/instrument.js';
import type { InstrumentAddOn } from '../../runtime/element/instrument.js';
import { FLAG, listOf, setting, TEXT } from '../../runtime/element/setting.js';
import type { Shell } from '../../runtime/element/shell.js';
import { FEATURE_FIELDS } from '../../runtime/readings/fields.js';
import type { Field } from '../../runtime/readings/fields.js';
import { converts, measuresOf, placeDigits } from '../../runtime/readings/measures.js';
import type { Format } from '../../runtime/readings/measures.js';
import { COMMON_WORDS } from '../../runtime/speech/language.js';
import { suppliers } from '../../runtime/suppliers.js';
import { setState } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';
import { between } from '../../sim/check.js';
import { ClearanceLog } from './clearance-log.js';
import { styles } from './collision-readout.styles.js';
import { CAPTIONS, isHit, OWN_FIELDS } from './figures.js';
import { paintStripChart } from './strip-chart.js';

const DEGREES_WIDTH = 20;

/** Those of features that are still to be fetched count too. */
const fieldNames = () => {
  const added = [...suppliers].flatMap(({ fields }) => fields).concat(Object.keys(FEATURE_FIELDS));
  return [...Object.keys(OWN_FIELDS), ...new Set(added.sort())];
};

/** About how many digits wide a field's figure can get in this world. */
function roomFor({ isPlace, extraRoom = 1 }: Field, sim: Viewpoint, { precision }: Format): number {
  const { width, height } = sim.settings;
  const widthAt = (digits: number) => Math.max(width, height).toFixed(digits).length;
  if (!isPlace) return widthAt(precision ?? 1) + extraRoom;
  return sim.view.space.globe ? DEGREES_WIDTH : 2 * widthAt(placeDigits(sim, precision)) + 1;
}

export interface ReadoutAddOn extends InstrumentAddOn {
  /** Puts markup round a figure in a sentence. */
  decorate?(field: string, figure: unknown): unknown;
}

export type ReadoutSocket = Socket<'collision-readout', CollisionReadout, ReadoutAddOn>;

/**
 * The craft's figures as text, over a strip chart of its recent clearance.
 *
 * @tag collision-readout
 * @csspart field - A row. Each also has its field's name, such as `speed`.
 * @csspart label - A row's caption.
 * @csspart value - A row's figure.
 * @csspart unit - A row's unit.
 * @csspart row - A craft in the table of `traffic`.
 */
export class CollisionReadout extends Instrument {
  static override styles = [Instrument.styles, styles];
  /** @internal */
  static override sockets = [...Instrument.sockets, 'collision-readout'];
  static override words = {
    name: 'Collision readout',
    clearance: 'Clearance',
    yes: 'Yes',
    no: 'No',
    perSecond: '{unit}/s',
    perFrame: '{unit}/frame',
    ...CAPTIONS,
  };

  /** The rows to show, in order. To the default ten can be added `impact`, `course`, `cpa`, `tcpa`, `sensors`, `traffic`, `next`, `eta`, `xte`, `asteroids` and `seed`, and the lesson's `side-a`, `side-b`, `side-c`, `semi-perimeter`, `area`, `height`, `factor`, `dx` and `dy`. */
  @setting(listOf(fieldNames))
  fields =
    'heading direction rotation position speed acceleration collision distance obstacle bearing';
  /** The time that rates are given for. A frame is 1/60 s. */
  @setting(['second', 'frame']) per: 'second' | 'frame' = 'second';
  /** The name of a world unit, such as `m`. */
  @setting(TEXT) unit: string | undefined = undefined;
  /** Decimal places. By default 1, with 2 for rates per frame and 0 for places in a world 10,000 wide or more. */
  @setting(between(0, 10, true)) precision: number | undefined = undefined;
  /** The bare figures and units, in the font and flow of the text round them. */
  @setting(FLAG) inline = false;

  /** @internal */
  override readonly prominence = -1;
  /** @internal */
  declare readonly addOns: AddOns<ReadoutAddOn>;
  readonly #log = new ClearanceLog();

  constructor() {
    super();
    this.surface.isUnhurried = true;
  }

  /** @internal Here the word `obstacle` is a caption. In speech it is the name of a thing. */
  override get spokenLanguage(): Language {
    const { word } = this.language;
    const name = this.world?.words?.obstacle ?? COMMON_WORDS.obstacle;
    return {
      ...this.language,
      word: (key, values) => (key === 'obstacle' ? name : word(key, values)),
    };
  }

  /** A field whose feature has yet to come has no definition. */
  get #fields(): [name: string, field: Field | undefined][] {
    return this.fields.split(' ').map((name) => [name, OWN_FIELDS[name] ?? FEATURE_FIELDS[name]]);
  }

  get #hasChart(): boolean {
    return !this.inline && !this.surface.look.without.has('chart');
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    const { sim } = world;
    onLeave(sim.on('reset', () => (this.#log.samples = [])));
    onLeave(
      sim.on('change', () => {
        const { craft } = this.surface;
        if (craft && sim.view.started && this.#hasChart) this.#log.record(craft);
      }),
    );
  }

  protected override settingChanged(name: string): void {
    this.surface.isBareText = this.inline;
    super.settingChanged(name);
    if (name === 'craftId') this.#log.samples = [];
    if (name === 'inline') setState(this, 'inline', this.inline);
  }

  protected override render() {
    return this.inline ? this.#renderInline() : super.render();
  }

  protected paint(given: Frame): void {
    const frame = seenFromCraft(given);
    this.#log.record(frame.sim);
    paintStripChart(
      this.unit ? { ...frame, units: 'none' } : frame,
      this.#log.samples,
      frame.word('clearance'),
    );
  }

  protected override shell(): Shell {
    const { world } = this;
    const sim = this.surface.craft;
    if (!world || !sim) return {};
    const { word } = this.language;
    const measures = measuresOf(sim, this.language, this);
    const rows = this.#fields.map(([name, field]) => {
      if (!field) return '';
      const [value, unit] = field.figure(sim, measures, world) || [word('none')];
      const row = html`<div
        part="field ${name}"
        class=${name === 'collision' && isHit(sim) ? 'hit' : ''}
      >
        <dt part="label">${word(field.caption ?? name)}</dt>
        <dd
          class=${field.isPlace && sim.view.space.globe ? 'degrees' : ''}
          .style=${`--_figure:${roomFor(field, sim, this)}`}
        >
          <b part="value">${value}</b><small part="unit">${unit}</small>
        </dd>
      </div>`;
      return field.row?.(row, this, sim) ?? row;
    });
    const unit = converts(this.language, this) ? word('metreUnit') : (this.unit ?? '');
    const widestUnit = word(this.per === 'frame' ? 'perFrame' : 'perSecond', { unit }).length + 1;
    return {
      panel: html`<dl class=${sim.stale ? 'old' : ''} .style=${`--_unit:${widestUnit}`}>
        ${rows}
      </dl>`,
    };
  }

  /** It holds no white space of its own, which would part it from the punctuation after it. */
  #renderInline() {
    const { language, world } = this;
    const { craft } = this.surface;
    if (!world || !craft) return html`${language.word('none')}`;
    const measures = measuresOf(craft, language, this);
    // Here no notice can say that a feed has lost the position.
    const isOld = craft.stale && this.surface.craft?.view.craft.isFed;
    const figures = this.#fields.map(([name, field], i) => {
      const [value, unit = ''] = (!isOld && field?.figure(craft, measures, world)) || [
        language.word('none'),
      ];
      const gap = /^([°/]|$)/.test(unit) ? '' : '\u00a0';
      const parts = [
        html`<span part="value">${value}</span>`,
        gap,
        html`<span part="unit">${unit}</span>`,
      ];
      const figure = html`<bdi dir="ltr" part="field ${name}">${parts}</bdi>`;
      return [i ? ', ' : '', this.addOns.get('decorate')?.(name, figure) ?? figure];
    });
    return html`${figures}`;
  }
}

export default CollisionReadout;
