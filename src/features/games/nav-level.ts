import { ContextProvider } from '@lit/context';
import { css, html } from 'lit';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import { worldContext } from '../../runtime/element/connection.js';
import { Member } from '../../runtime/element/member.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import type { Reference } from '../../runtime/element/references.js';
import { registryOf } from '../../runtime/element/registry.js';
import { setting, TEXT } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import { levelTagsOf } from './level-tags.js';
import { gameIn } from './rules/game-in.js';
import './feature.js';

/**
 * One level of a game. Its tags are in the world only while it is played, and levels follow in document order.
 *
 * @tag nav-level
 * @slot - Its tags, and anything else that is to show only during this level.
 */
export class NavLevel extends Member {
  static override styles = css`
    :host(:not([hidden])) {
      display: contents;
    }
  `;

  /** Shown and announced as the level opens. */
  @setting(TEXT) label: string | undefined = undefined;

  /** @internal */
  protected override readonly holdsContent = true;
  /** Outside its level it answers too, with no world. */
  readonly #provider = new ContextProvider(this, { context: worldContext });

  get #isInPlay(): boolean {
    return !!this.world && levelTagsOf(this.world).current === this;
  }

  /** @internal */
  protected override get references(): Reference[] {
    const isFound = ({ sim }: World) => {
      const game = gameIn(sim);
      return !this.#isInPlay || !game?.running || game.hasFinish || game.goals.length > 0;
    };
    const message =
      'nothing wins this level. Give it a finish, asteroids, waypoints, enemies or prizes';
    return [{ attribute: 'label', message, isFound }];
  }

  /** @internal */
  passOnWorld(): void {
    this.#provider.setValue(this.#isInPlay ? this.world : undefined);
    registryOf(this.ownerDocument).resolveInside(this);
    this.requestUpdate();
  }

  protected join(world: World, onLeave: OnLeave): void {
    levelTagsOf(world).add(this);
    onLeave(() => levelTagsOf(world).delete(this));
  }

  protected override worldChanged(): void {
    this.passOnWorld();
    // Those that wait for their level can now get ready for it.
    for (const tag of this.querySelectorAll<NavElement>('[src], nav-asteroid'))
      tag.requestUpdate?.();
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    this.world?.refresh();
  }

  protected override render() {
    return this.#isInPlay ? html`<slot></slot>` : '';
  }
}

export default NavLevel;
