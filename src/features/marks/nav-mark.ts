import { checkPicture } from '../../runtime/element/check-picture.js';
import { setting, TEXT } from '../../runtime/element/setting.js';
import { ShapeSource } from '../../runtime/element/shape-source.js';
import { LENGTH } from '../../sim/check.js';
import type { Restyling } from '../../text/restyle.js';
import { ShapeTag } from '../files/shape-tag.js';
import { addMarks } from './rules/marks.js';
import './feature.js';

/**
 * Something that is only drawn: a path, a scan, a note or a picture.
 *
 * @tag nav-mark
 */
export class NavMark extends ShapeTag {
  /** The full width of its lines. */
  @setting(LENGTH) thickness: number | undefined = undefined;
  /** The address of a picture that fills its `rect`, and lies under the world. */
  @setting(TEXT) image: string | undefined = undefined;

  /** @internal */
  protected readonly source = new ShapeSource(this, (sim) => addMarks(sim, []));
  /** @internal A mark often waits for a script to give it a path or a scan. */
  protected override readonly needsShape = false;

  /** @internal */
  override get restyling(): Restyling {
    return { thickness: this.thickness };
  }

  /** @internal */
  protected override get traits() {
    return this.image ? { image: this.image.trim() } : {};
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'image') checkPicture(this);
  }

  protected override worldChanged(): void {
    checkPicture(this);
  }
}

export default NavMark;
