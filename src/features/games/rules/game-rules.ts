// The one scene machine. Waves, the dive, finishes, pickups and levels are rules that it consults.
//
//   title ─► play ◄─► wave-cleared, level and pause
//              └────► won or game-over ─► play, or title

import { between, check } from '../../../sim/check.js';
import { isPowered } from '../../../sim/craft/controls.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model, SystemKind } from '../../../sim/model.js';
import type { Move } from '../../../sim/obstacles/mover.js';
import { reset } from '../../../sim/reset.js';
import type { SavedCraft, Snapshot } from '../../../sim/snapshot/format.js';
import type { Activity, FatalHit, System } from '../../../sim/system.js';
import type { GameStatus, Scene } from '../../../sim/types.js';
import type { WaypointSystem } from '../../waypoints/rules/waypoint-system.js';
import type { ZoneRules } from '../../zones/rules/zone-rules.js';
import { ContestHandle } from './handle.js';
import type { DiveRule, Levels } from './rule-types.js';
import { AT_TITLE, checkSavedGame } from './saved-game.js';
import type { GameState, SavedGame } from './saved-game.js';
import { Shots } from './shots.js';
import { makesGame, Standings } from './standings.js';
import type { Waves } from './waves.js';

/** Before a wave, and under a level's label. */
const BREATHER_STEPS = 120;
/** A trigger still being hammered must not skip the final score: it has to rest for so long first. */
const ENDING_STEPS = 60;
const RESTING_STEPS = 40;

const isMet = (goals: boolean[]) => goals.length > 0 && goals.every(Boolean);

function hasSetOff({ controls: { current }, atStart, options, craft }: CraftBody): boolean {
  const hasMoved = !atStart || (!!craft.speed && !options.speed);
  return isPowered(current) || !!current.turn || hasMoved;
}

/** A world's one game. Nothing here commits. */
export class GameRules implements System, Activity {
  readonly name = 'game';
  state = { ...AT_TITLE };
  waves: Waves | undefined;
  dive: DiveRule | undefined;
  levels: Levels | undefined;
  readonly standings: Standings;
  readonly shots: Shots;
  readonly handle: ContestHandle;
  /** Whether the reset that is under way is its own, for a new game or level. */
  #isOpening = false;
  #beforeRestore: GameState | undefined;
  readonly #model: Model;

  static of(model: Model): GameRules {
    return model.systems.find<GameRules>('game') ?? model.systems.add(new GameRules(model));
  }

  constructor(model: Model) {
    this.#model = model;
    this.standings = new Standings(model.fleet);
    this.shots = new Shots(model, this.standings, (points) => this.addPoints(points));
    this.handle = new ContestHandle(model, this);
  }

  /** A world is a game only while something is at stake. */
  get activity(): this | undefined {
    const hasStakes =
      this.armed || this.levels || this.standings.roles.hasLives || this.#zones?.hasStakes;
    return hasStakes || this.dive?.isOn ? this : undefined;
  }

  get scene(): Scene {
    return this.state.scene;
  }

  get status(): GameStatus {
    const { scene, score, level } = this.state;
    const lives = this.livesOf(this.#model.body) ?? 0;
    const status = { scene, score, lives, wave: this.waves?.wave ?? 1 };
    return this.levels ? { ...status, level: level + 1 } : status;
  }

  get players(): CraftBody[] {
    return this.standings.roles.players;
  }

  get armed(): boolean {
    return !!this.waves || this.standings.roles.hasGuns;
  }

  get hasFinish(): boolean {
    return !!this.#zones?.hasFinish;
  }

  /** Whether it is played for points. */
  get hasScores(): boolean {
    return this.armed || !!this.#zones?.prizes.length;
  }

  get running(): boolean {
    return this.scene === 'play' || this.scene === 'wave-cleared';
  }

  get paused(): boolean {
    return this.scene === 'pause';
  }

  get ended(): boolean {
    return this.scene === 'won' || this.scene === 'game-over';
  }

  get isUnderWay(): boolean {
    return this.scene !== 'title' && !this.ended;
  }

  /** Nothing stops a real craft. */
  get canPause(): boolean {
    return this.isUnderWay && !this.paused && this.#model.body.simulated;
  }

  /** At the title, moving begins the game, unless that is the trigger's job. */
  get grounds(): boolean {
    return !this.running && (this.scene !== 'title' || !!this.waves);
  }

  /** Whether its players need no visitor, so that it waits for none. */
  get runsItself(): boolean {
    const isLaunched = ({ options }: CraftBody) => options.speed && !this.#model.hasVisitor();
    const isPiloted = (body: CraftBody) => this.#waypoints?.planners.get(body)?.hasOrders;
    return !this.waves && this.players.every((body) => isPiloted(body) || isLaunched(body));
  }

  /** A race's clock runs while its craft stand still, and so do guns reload. */
  get busy(): boolean {
    if (!this.activity || this.paused) return false;
    const showsLabel = !!this.levels && this.#model.steps < BREATHER_STEPS;
    if (this.running) return this.armed || this.hasFinish || showsLabel;
    return this.state.wait > 0 || (this.scene === 'title' && !!this.waves?.rocks.busy);
  }

  /** For each thing that a level with no finish asks for, whether it is done. */
  get goals(): boolean[] {
    const { waves, dive, levels, standings } = this;
    const route = dive || levels ? this.#waypoints?.routes.get(this.#model.body) : undefined;
    const isSailed = route?.points.length ? !route.remaining : undefined;
    if (waves?.wave || (dive && isSailed !== undefined))
      return [!!(waves?.isDone || (dive && isSailed))];
    const enemies = standings.roles.targets.filter((body) => !this.players.includes(body));
    return [
      ...(this.armed ? enemies : []).map((body) => this.keepsWreck(body)),
      ...(this.#zones?.prizes ?? []).map(({ visited }) => visited),
      ...(isSailed === undefined ? [] : [isSailed]),
    ];
  }

  get #zones(): ZoneRules | undefined {
    return this.#model.systems.find<ZoneRules>('zones');
  }

  get #waypoints(): WaypointSystem | undefined {
    return this.#model.systems.find<WaypointSystem>('waypoints');
  }

  get #diveInForce(): DiveRule | undefined {
    return this.dive?.isOn ? this.dive : undefined;
  }

  /** Those that a craft has when a game begins, if they are counted. */
  fullLivesOf(body: CraftBody): number | undefined {
    const shared = this.#diveInForce?.lives ?? this.waves?.lives;
    return body.options.lives ?? (shared && this.players.includes(body) ? shared : undefined);
  }

  /** A change of the number never ends a game by itself. */
  livesOf(body: CraftBody): number | undefined {
    const [lives, { losses, isOut }] = [this.fullLivesOf(body), this.standings.of(body)];
    const least = body.craft.state === 'destroyed' ? 0 : 1;
    return lives && (isOut ? 0 : Math.max(least, lives - losses));
  }

  // What handles and rules ask for

  start(level: number): void {
    this.open(level, false);
    this.#begin('play');
  }

  pause(): void {
    if (!this.canPause) return;
    // A trigger that is down now is no wish to go on.
    this.state.held = true;
    this.#show('pause', this.scene === 'level' ? 0 : this.state.wait);
  }

  resume(): void {
    const { wait } = this.state;
    if (this.paused) this.#show(wait ? 'wave-cleared' : 'play', wait);
  }

  end(): void {
    this.#endLevel(this.players.some((body) => this.standings.of(body).finish));
  }

  addPoints(points: number): void {
    this.state.score = Math.max(0, this.state.score + points);
    this.#model.events.emit('score', { ...this.status, points });
  }

  loseLife(body: CraftBody): void {
    this.standings.of(body).losses++;
    if (this.players.includes(body)) this.addPoints(0);
  }

  /** A finish counts once that craft's waypoints are done. */
  crossFinish(body: CraftBody, time: number): void {
    if (!this.#waypoints?.routes.get(body)?.remaining) this.standings.arrive(body, time);
  }

  /** Waves come or go, and the game is as new. */
  setWaves(waves: Waves | undefined): void {
    this.waves = waves;
    this.#rewind(this.levels?.first ?? 0, false);
    this.state.scene = 'title';
    for (const body of this.#model.fleet.list)
      if (body.craft.state === 'destroyed') body.respawn('recovery');
  }

  /** Makes the world as it is at the start of a level. */
  open(level: number, carries: boolean): void {
    this.#rewind(level, carries);
    this.#isOpening = true;
    reset(this.#model, 'keep controls');
    this.#isOpening = false;
  }

  enter(level: number): void {
    this.state.level = level;
    this.#model.batch(() => this.levels?.enter(level));
  }

  showTitle(level: number): void {
    this.open(level, false);
    if (this.scene !== 'title') this.#show('title');
  }

  // A step

  holdsStep(): boolean {
    const { state } = this;
    const isHeld = this.armed && this.players.some(({ controls }) => controls.current.fire);
    const isPressed = isHeld && !state.held;
    state.held = isHeld;
    if (isPressed) this.#pullTrigger();
    if (state.scene === 'title' && this.runsItself) this.#setOff();
    if (state.wait && !this.paused) state.wait--;
    if (!state.wait && state.scene === 'wave-cleared') this.waves?.next();
    if (!state.wait && ['wave-cleared', 'level'].includes(state.scene)) this.#show('play');
    if (state.scene === 'title' && this.waves) {
      this.#model.start();
      this.waves.drift();
    }
    return !this.running;
  }

  planStep(): void {
    if (this.armed) this.shots.fire();
  }

  planned(moves: (Move | undefined)[]): void {
    this.shots.fly(moves);
  }

  afterStep(): void {
    if (this.scene === 'play' && this.waves?.isBetween) this.#show('wave-cleared', BREATHER_STEPS);
    // Grinding on along the rock costs as much as hitting it again. Resting against it does not.
    if (this.dive)
      for (const body of this.players)
        if (body.craft.colliding && body.craft.speed) this.collided(body);
  }

  committing(): void {
    this.standings.placeArrivals();
    this.#tellOfRestore();
    if (this.dive?.isReplaced) this.showTitle(this.state.level);
    if (!this.activity) return;
    this.travelled();
    if (!this.running) return;
    this.#diveInForce?.scoreWaypoints();
    const isThrough = (body: CraftBody) => this.standings.of(body).finish || this.keepsWreck(body);
    if (this.players.every(isThrough)) return this.end();
    if (!this.hasFinish && isMet(this.goals)) return this.#endLevel(true);
    // One whose hull has gone leaves the game to the others.
    for (const body of this.players) if (body.solid && this.keepsWreck(body)) this.#wreck(body);
  }

  // One craft

  /** Steering away from the title begins the game too. */
  travelled(): void {
    if (this.scene === 'title' && !this.waves && this.players.some(hasSetOff) && this.activity)
      this.#setOff();
  }

  collided(body: CraftBody): void {
    if (this.running) this.#diveInForce?.hit(body);
  }

  shields(body: CraftBody): boolean {
    return (!this.running && !!this.activity) || !!this.standings.of(body).finish;
  }

  keepsWreck(body: CraftBody): boolean {
    return !!this.standings.of(body).isOut || this.livesOf(body) === 0;
  }

  destroyed(body: CraftBody, hit: FatalHit | undefined): void {
    if (this.waves && hit) this.waves.rocks.breakBy(hit);
    if (this.activity && !this.dive?.hasJustHit(body)) this.loseLife(body);
    if (this.keepsWreck(body)) body.timer = 0;
  }

  /** A script that restarts a craft gives it back its own lives, but not those of the game's rules. */
  renewed(body: CraftBody): boolean {
    if (this.#isOpening) return false;
    const { losses, finish } = this.standings.of(body);
    this.standings.set(body, { losses: body.options.lives ? 0 : losses });
    return losses > 0 || !!finish;
  }

  // Starting again, and snapshots

  restart(): boolean {
    const { ended } = this;
    if (ended) this.showTitle(this.levels?.first ?? 0);
    return ended;
  }

  resetting(): void {
    if (this.#isOpening) return;
    this.#rewind(this.levels?.first ?? 0, false);
    this.state.held = false;
  }

  reset(): void {
    if (!this.#isOpening && this.scene !== 'title') this.#show('title');
  }

  /** One that has nothing at stake and has not begun is saved as if it were not there. */
  save(): Partial<Snapshot> {
    if (!this.activity && this.scene === 'title') return {};
    const [waves, dive] = [this.waves?.save(), this.dive?.save()];
    return { game: { ...this.state, shots: this.shots.list, waves, dive } };
  }

  stageFor({ game }: Snapshot): (() => void) | undefined {
    const { levels, state } = this;
    const level = (game as SavedGame | undefined)?.level ?? 0;
    if (!levels || level === state.level) return undefined;
    check('snapshot.game.level', level, between(0, levels.count - 1, true));
    return () => {
      this.#beforeRestore ??= { ...state };
      this.enter(level);
    };
  }

  /** A snapshot that lacks the game, or its waves, opens behind the title. */
  load(snapshot: Snapshot): () => void {
    const data = snapshot.game as SavedGame | undefined;
    const guess = { ...AT_TITLE, scene: this.dive?.guessScene(snapshot) ?? 'title', shots: [] };
    const { shots, ...state } = data === undefined ? guess : checkSavedGame('snapshot.game', data);
    check('snapshot.game.level', state.level, between(0, (this.levels?.count ?? 1) - 1));
    if (data?.waves !== undefined && !this.waves)
      throw new TypeError('snapshot.game needs a world with a game: call addGame first');
    const loaders = [this.waves?.load(data?.waves), this.dive?.load(data?.dive)];
    return () => {
      this.#beforeRestore ??= this.state;
      const wait = Math.min(state.wait, BREATHER_STEPS);
      const lacksWaves = this.waves && data?.waves === undefined;
      this.state = lacksWaves ? { ...AT_TITLE, level: state.level } : { ...state, wait };
      this.shots.list = shots;
      for (const loadRule of loaders) loadRule?.();
    };
  }

  saveCraft(body: CraftBody): Partial<SavedCraft> {
    return this.standings.of(body);
  }

  loadCraft(body: CraftBody, saved: SavedCraft): void {
    this.standings.set(body, saved);
  }

  /** After a loss, the trigger goes on from the level that was reached. */
  #pullTrigger(): void {
    const { scene, level, wait } = this.state;
    if (this.paused) this.resume();
    else if (this.ended && wait) this.state.wait = Math.max(wait, RESTING_STEPS);
    else if (!this.isUnderWay) this.start(scene === 'won' ? (this.levels?.first ?? 0) : level);
  }

  /** Begins where the craft now are. Time that passed before the world was a game does not count. */
  #setOff(): void {
    const { steps } = this.#model;
    if (steps && this.players.every(({ atStart }) => atStart)) this.open(this.state.level, false);
    this.#begin('play');
  }

  #begin(scene: 'play' | 'level'): void {
    const { waves, levels } = this;
    const { fleet, started } = this.#model;
    this.#model.start();
    waves?.begin(!!levels);
    this.dive?.note();
    for (const body of fleet.list) {
      if (this.armed) this.shots.unload(body);
      if (this.standings.of(body).isOut) this.#wreck(body);
      else if (waves && body.simulated && !body.options.harmful) body.setState('recovery');
    }
    // Before play, so that a start which touches the rock costs nothing.
    this.state.scene = 'level';
    if (!started) this.#model.report();
    this.#show(scene, scene === 'level' ? BREATHER_STEPS : 0);
    this.#tellOfLevel();
    if (waves) this.addPoints(0);
  }

  #tellOfLevel(): void {
    const [{ levels }, index] = [this, this.state.level];
    if (levels) this.#model.events.emit('level', { index, label: levels.labelOf(index) });
  }

  /** A page's scoreboard must follow a snapshot too. */
  #tellOfRestore(): void {
    const { level, score } = this.#beforeRestore ?? this.state;
    this.#beforeRestore = undefined;
    if (level !== this.state.level) this.#tellOfLevel();
    if (score !== this.state.score) this.addPoints(0);
  }

  #wreck(body: CraftBody): void {
    body.destroy();
    body.timer = 0;
  }

  #endLevel(isWon: boolean): void {
    const next = this.state.level + 1;
    if (isWon && next < (this.levels?.count ?? 0)) {
      for (const body of this.players)
        this.standings.of(body).isOut = this.keepsWreck(body) || undefined;
      this.open(next, true);
      this.#begin('level');
      return;
    }
    this.shots.list = [];
    for (const body of this.#model.fleet.list) if (body.simulated) body.halt();
    this.#show(isWon ? 'won' : 'game-over', this.armed ? ENDING_STEPS : 0);
  }

  /** Takes back all that is the game's own, apart from its scene. */
  #rewind(level: number, carries: boolean): void {
    this.enter(level);
    Object.assign(this.state, { score: carries ? this.state.score : 0, wait: 0 });
    this.shots.list = [];
    this.standings.clear(carries);
    this.waves?.rewind(carries);
    if (this.dive) this.dive.reached = 0;
  }

  #show(scene: Scene, wait = 0): void {
    Object.assign(this.state, { scene, wait });
    if (this.activity) this.#model.events.emit('scene', this.status);
  }
}

/** A world becomes a game by itself, once a craft or a zone has something at stake. */
export const GAME: SystemKind = {
  name: 'game',
  isNeededBy: ({ systems }, craft, snapshot) =>
    snapshot?.game !== undefined ||
    craft.some(makesGame) ||
    !!systems.find<ZoneRules>('zones')?.hasStakes,
  create: (model) => new GameRules(model),
};
