import type { Simulation } from '../../api/simulation.js';
import { Backdrop } from '../../draw/backdrop.js';
import { seenFromCraft } from '../../draw/frame.js';
import type { Frame } from '../../draw/frame.js';
import { insideWorld, ZOOM_RANGE } from '../../draw/viewport.js';
import { Speaker } from '../../runtime/audio/speaker.js';
import { LabelRoom } from '../../runtime/canvas/label-room.js';
import { MUTE_WORDS, muteButton } from '../../runtime/element/buttons.js';
import type { Shell } from '../../runtime/element/instrument.js';
import { aspectOf, SceneInstrument } from '../../runtime/element/scene-instrument.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import { isTaken } from '../../runtime/input/keyboard.js';
import type { World } from '../../runtime/world/world.js';
import type { GameStatus } from '../../sim/types.js';
import { describeGame, GAME_WORDS, gameScreen, proceed } from '../games/arcade-screen.js';
import type { Scores } from '../games/arcade-screen.js';
import { styles } from '../games/arcade.styles.js';
import { isEnding, passFocus } from '../games/card.js';
import { cardStyles } from '../games/card.styles.js';
import { CONTEST_WORDS, ContestScreen } from '../games/contest-screen.js';
import { contestOf } from '../games/rules/contest-handle.js';
import type { ContestHandle } from '../games/rules/contest-handle.js';
import { GAME_RULES } from '../games/rules/game-state.js';
import { shotsIn } from '../games/rules/game.js';
import type { Game } from '../games/rules/game.js';
import { paintTraffic } from '../traffic/paint.js';
import { paintRoute } from '../waypoints/paint-route.js';
import { paintWaypoints } from '../waypoints/paint-waypoints.js';
import { Ground } from '../zones/ground.js';
import { paintPictures } from '../zones/paint.js';
import { aimCamera } from './field-camera.js';
import { FieldLink } from './field-link.js';
import { HIT_CIRCLE_WORDS, paintHitCircles } from './hit-circles.js';
import { paintAsteroids } from './paint.js';
import { FIELD_DEFAULTS, FIELD_RULES } from './rules/asteroid.js';
import type { AsteroidGroup } from './rules/group.js';
import { BURST_SECONDS, paintDebris, paintShip, paintShots } from './ship.js';
import type { Burst } from './ship.js';
import { Sounds } from './sounds.js';

const MOST_BURSTS = 24;

/**
 * Brings asteroids to its world, and shows the ship among them. With `game` it is the arcade game.
 *
 * @tag asteroid-field
 * @slot title - Replaces the title and text of the game's title card.
 * @slot wave-cleared - Replaces the title and text between two waves.
 * @slot won - Replaces the title and text of the card that ends a game which is won.
 * @slot game-over - Replaces the title and text of the card that ends a game which is lost.
 * @csspart card - The game's title, pause and ending screens.
 * @csspart title - A card's heading.
 * @csspart text - A card's text.
 * @csspart status - The game's line of `score`, `wave` and `lives`, which are parts too.
 */
export class AsteroidField extends SceneInstrument {
  static override styles = [SceneInstrument.styles, cardStyles, styles];
  static override words = {
    name: 'Asteroid field',
    population: 'Asteroids: {count}.',
    ...GAME_WORDS,
    ...CONTEST_WORDS,
    ...HIT_CIRCLE_WORDS,
    ...MUTE_WORDS,
  };

  /** A big asteroid enters whenever there are fewer than this. In a game: the first wave's size. */
  @setting(FIELD_RULES.count) count: number = FIELD_DEFAULTS.count;
  /** There are never more than this, fragments included. A game has no such limit. */
  @setting(FIELD_RULES.max) max: number = FIELD_DEFAULTS.max;
  /** The asteroids' speed in units per second. */
  @setting(FIELD_RULES.speed) speed: number = FIELD_DEFAULTS.speed;
  /** What asteroids do to each other. In a game only shots break them, so `break` bounces. */
  @setting(FIELD_RULES.collisions) collisions: 'break' | 'bounce' | 'pass' = 'break';
  /** A small asteroid's radius. A big one has twice that. */
  @setting(FIELD_RULES.asteroidRadius) asteroidRadius: number = FIELD_DEFAULTS.asteroidRadius;
  /** Its asteroids pass through the craft. The radar still senses them, and shots break them. */
  @setting(FLAG) harmless = false;
  /** Draws the circles that hits are judged by, and the test of distance against radii. */
  @setting(FLAG) hitCircles = false;
  /** Shows the whole world, or keeps the ship in the middle and scrolls. */
  @setting(['fit', 'follow']) camera: 'fit' | 'follow' = 'fit';
  /** At 1 the whole world fits. By default 1, and with `follow` near enough to fly by. */
  @setting(ZOOM_RANGE) zoom: number | undefined = undefined;
  /** Shots, thrust and explosions can be heard. It starts after a gesture. */
  @setting(FLAG) sound = false;
  /** Adds firing, score, lives and waves. */
  @setting(FLAG) game = false;
  /** Lives at the start of a game. */
  @setting(GAME_RULES.lives) lives = 3;
  /** Clearing this many waves wins the game. */
  @setting(GAME_RULES.waves) waves = 5;

  /** @internal */
  override readonly prominence = 2;
  readonly #contestScreen = new ContestScreen(this);
  readonly #link = new FieldLink(this, () => (this.#bursts = []));
  #bursts: Burst[] = [];
  #scores: Scores | undefined;
  #isCountChecked = false;
  readonly #labelRoom = new LabelRoom(this);
  readonly #backdrop = new Backdrop();
  readonly #ground = new Ground();
  readonly #speaker = new Speaker();
  readonly #sounds = new Sounds(this.#speaker);

  /** Whether the visitor has silenced `sound`. */
  get muted(): boolean {
    return this.#speaker.muted;
  }

  set muted(muted: boolean) {
    this.#speaker.muted = muted;
    this.requestUpdate();
  }

  /** Its asteroids, to `spawn` or `list`. Undefined in a game. */
  get field(): AsteroidGroup | undefined {
    return this.#link.field;
  }

  /** With `game`: its `status`, `start()`, `pause()` and `resume()`. */
  get arcade(): Game | undefined {
    return this.#link.game;
  }

  /** While its world has a finish or a craft with lives: the `status`, `start()` and `end()`. */
  get contest(): ContestHandle | undefined {
    return this.sim ? contestOf(this.sim) : undefined;
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    onLeave(this.#contestScreen.join(world));
    const { sim } = world;
    this.#link.attach();
    this.#armSound();
    onLeave(() => this.#speaker.disarm());
    onLeave(
      sim.on('asteroid-break', ({ x, y, size }) =>
        this.#explode(size === 2 ? 'big' : 'small', {
          x,
          y,
          size: (size * this.asteroidRadius) / 2,
          time: sim.view.time,
        }),
      ),
    );
    onLeave(
      sim.on('craft-state', ({ state, craft: { x, y } }) => {
        if (state === 'destroyed')
          this.#explode('ship', { x, y, size: 0, ship: true, time: sim.view.time });
      }),
    );
    onLeave(sim.on('reset', () => (this.#bursts = [])));
    onLeave(sim.on('scene', (status) => this.#sceneChanged(status)));
    // A moment later, so that a tag which is only being moved keeps its asteroids.
    onLeave(() => queueMicrotask(() => this.#link.attach()));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name in FIELD_RULES || name in GAME_RULES || name === 'game') this.#link.optionsChanged();
    if (name === 'sound') this.#armSound();
    if (['count', 'max', 'game'].includes(name)) this.#isCountChecked = false;
  }

  /** Here and not at once, because a script may raise `count` first and `max` next. */
  protected override updated(): void {
    super.updated();
    if (this.#isCountChecked) return;
    this.#isCountChecked = true;
    const { count, max, game } = this;
    if (game || count <= max || !this.stated.has('count')) return;
    const message = `there are never more than max, which is ${max}. Raise max too`;
    this.report({ attribute: 'count', value: count, message });
  }

  protected paint(given: Frame): boolean {
    const frame = seenFromCraft(given);
    const { sim, theme, pose, without } = frame;
    const follows = this.camera === 'follow';
    const viewport = aimCamera(frame, follows, this.zoom);
    const scene = this.arcade?.status.scene;
    const hasShip = scene !== 'title' && !without.has('craft');
    const isLive = ({ time }: Burst) =>
      sim.view.time >= time && sim.view.time - time < BURST_SECONDS;
    // Debris runs on simulated time, so it would hang in a world that has come to rest.
    this.#bursts =
      theme.reducedMotion || (sim.view.still && scene !== 'pause')
        ? []
        : this.#bursts.filter(isLive);
    const labels = this.#labelRoom.labelsFor(frame);

    paintPictures(frame, viewport);
    // In empty space, only a grid shows that a ship which stays in the middle is moving.
    this.#backdrop.paint(frame, viewport, { grid: follows });
    this.#ground.paint(frame, viewport);
    insideWorld(frame, viewport, () => {
      paintDebris(frame, viewport, this.#bursts);
      const rock = { fill: theme.background, stroke: theme.foreground, width: 1.25, glows: true };
      paintAsteroids(frame, viewport, rock);
      if (hasShip && sim.view.craft.guidance?.isPlanned) paintRoute(frame, viewport);
      paintWaypoints(frame, viewport, labels);
      paintTraffic(frame, viewport, labels);
      this.#ground.label(frame, viewport, labels);
      paintShots(frame, viewport, shotsIn(sim));
      if (hasShip) paintShip(frame, viewport, !sim.view.craft.grounded);
      const isWhole = hasShip && sim.craft.state !== 'destroyed';
      const hull = isWhole ? { ...pose, radius: sim.settings.radius } : undefined;
      if (this.hitCircles) paintHitCircles(frame, viewport, labels, hull);
    });
    if (this.sound && !this.world?.playback.held) this.#sounds.follow(sim);
    return false;
  }

  protected override shell(world: Simulation): Shell {
    const sim = this.surface.craft ?? world;
    const contest = this.#contestScreen.shell();
    const { arcade, language } = this;
    const population = language.word('population', { count: sim.view.asteroidCount });
    return {
      description: `${arcade ? describeGame(this, arcade) : ''} ${population} ${this.describe(sim)}`,
      showsPlace: true,
      aspect: this.camera === 'fit' ? aspectOf(sim) : undefined,
      tools: this.sound ? muteButton(this, language) : '',
      hint: arcade && this.steers ? language.word('gameHint') : undefined,
      overlay: arcade ? gameScreen(this, arcade, this.#scores) : contest.overlay,
      panel: contest.panel,
      onKeyDown: (event) => {
        if (!isTaken(event) && this.#contestScreen.onKeyDown(event)) event.preventDefault();
        const isOnCard = (event.target as Element).matches('.card');
        if (!arcade || !isOnCard || event.key !== 'Enter' || event.repeat || this.readonly) return;
        event.preventDefault();
        proceed(this, arcade);
      },
    };
  }

  #armSound(): void {
    if (this.sound && this.world) this.#speaker.arm(this.ownerDocument);
    else this.#speaker.disarm();
  }

  #explode(what: 'small' | 'big' | 'ship', burst: Burst): void {
    this.#bursts = [...this.#bursts.slice(-MOST_BURSTS), burst];
    if (this.surface.visible) this.#sounds.explode(what);
  }

  #sceneChanged({ scene, score }: GameStatus): void {
    const { arcade } = this;
    if (!arcade) return;
    if (isEnding(scene))
      this.#scores = { last: score, best: Math.max(score, this.#scores?.best ?? 0) };
    passFocus(this, scene);
    this.world?.announcer.say('scene', () => describeGame(this, arcade));
  }
}
