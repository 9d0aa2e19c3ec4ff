import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { AvatarScene } from '../../renderer/batches/avatar/scene.js';
import { isBlank, readChoice, readNumber, toBoolean, verbatim } from '../base/attribute-values.js';
import { Blendshaped } from '../base/blendshapes/blendshaped.js';
import type { Size } from '../base/content-box.js';
import { FileElement, type FileResolver } from '../base/file-element.js';
import { Gestures, type Steerable } from '../base/gestures.js';
import type { Moment } from '../base/onedraw-element.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import type { Layer, PlayOptions } from './animation/playback.js';
import { ClipSource } from './animation/clip-source.js';
import { DEFAULT_FADE, Player } from './animation/player.js';
import { Camera } from './camera/camera.js';
import type { Framing } from './camera/framing.js';
import { viewFrom, type AvatarView } from './camera/orbit.js';
import { DEFAULT_LIMITS, readLimits, type Limits } from './limits.js';
import { BATCH, MODEL_CODE, modelFormat, type LoadedModel } from './load-model.js';
import { readLookAt, type LookAt } from './look-at.js';
import type { Performer, Shot } from './performer.js';
import { Placeholder } from './placeholder.js';
import type { VrmMeta } from './vrm/vrm-meta.js';

const DEFAULT_SIZE = { width: 300, height: 300 };

/** A mixin's base needs a name, or TypeScript can't write its declaration. */
abstract class ModelElement extends FileElement<AvatarScene, LoadedModel> {}

/**
 * @summary An animated glTF or VRM character. All the avatars of one model are drawn together.
 * @tagname skinned-avatar
 *
 * @slot fallback - Shown only while there is no picture.
 * @csspart poster - The image that is shown until the model is.
 * @csspart default-progress-bar - The bar that is shown while the model loads.
 * @cssprop --progress-bar-color - The bar's colour.
 * @cssprop --progress-bar-height - The bar's thickness.
 * @event {CustomEvent<{ count: number }>} loop - The clip has started again.
 * @event {Event} finished - The clip's last repetition has ended.
 * @event {Event} camera-change - Someone has orbited or zoomed.
 * @event {Event} load - A new model is on the page.
 * @event {ProgressEvent} progress - Part of the model has arrived.
 * @event {OnedrawErrorEvent} error - The model can't be shown, or a name or value is wrong.
 */
export class SkinnedAvatar extends Blendshaped(ModelElement) {
  static override styles = [
    FileElement.styles,
    Gestures.styles,
    Placeholder.styles,
    css`
      :host {
        contain-intrinsic-size: ${DEFAULT_SIZE.width}px ${DEFAULT_SIZE.height}px;
      }
    `,
  ];

  /** The URL of an image to show until the model is ready. */
  @property() poster?: string | null;

  /** Fetches the files that the model refers to, given their paths from its folder. */
  @property({ attribute: false }) override resolveFile?: FileResolver | null;

  /** The most that is taken of a model: `{ bytes, triangles, textureSize }`. */
  @property()
  set limits(limits: Partial<Limits> | string | null | undefined) {
    const before = this.variant;
    this.attempt(() => (this.#limits = readLimits(limits)));
    if (this.variant === before) return;
    this.sourceSet();
    this.requestLoad();
  }
  get limits(): Readonly<Limits> {
    return this.#limits;
  }

  /** Plays the clip, or else the first one, as soon as the model has loaded. */
  @property({ type: Boolean, converter: verbatim })
  set autoplay(autoplay: boolean) {
    this.#player.autoplay = toBoolean(autoplay);
  }
  get autoplay(): boolean {
    return this.#player.autoplay;
  }

  /** The clip that gives the pose. While playing, a change cross-fades. */
  @property({ attribute: 'animation-name' })
  set animationName(name: string | null | undefined) {
    this.#player.name = String(name ?? '').trim();
  }
  get animationName(): string {
    return this.#player.name;
  }

  /** A .vrma file for a VRM model, as a URL or a Blob. Its clip is shown unless another is named. */
  @property({ attribute: 'animation-src' })
  set animationSrc(src: string | Blob | null | undefined) {
    this.#clipSource.src = src;
  }
  get animationSrc(): string | Blob | null | undefined {
    return this.#clipSource.src;
  }

  /** What a VRM's eyes follow: `pointer`, `camera`, a point as `"x y z"`, or `auto` for the clip. */
  @property({ attribute: 'look-at' })
  set lookAt(target: LookAt | string | null | undefined) {
    this.attemptChange(() => (this.#lookAt = readLookAt(target)));
  }
  get lookAt(): LookAt {
    return this.#lookAt;
  }

  /** With `auto`, a VRM blinks by itself. `none` stops that. */
  @property()
  set blinking(blinking: 'auto' | 'none') {
    this.attemptChange(
      () => (this.#blinking = readChoice('blinking', blinking, ['auto', 'none'], 'auto')),
    );
  }
  get blinking(): 'auto' | 'none' {
    return this.#blinking;
  }

  /** How long one clip takes to fade into the next, in seconds. */
  @property({ attribute: 'animation-crossfade-duration' })
  set animationCrossfadeDuration(seconds: number) {
    this.attempt(() => {
      const name = 'animation-crossfade-duration, in seconds,';
      this.#player.fade = readNumber(name, seconds, { min: 0, max: 60 }, DEFAULT_FADE);
    });
  }
  get animationCrossfadeDuration(): number {
    return this.#player.fade;
  }

  /** The speed of playback. Below 0 it runs backwards. */
  @property({ attribute: 'time-scale' })
  set timeScale(scale: number) {
    this.attemptChange(
      () => (this.#player.rate = readNumber('time-scale', scale, { min: -1000, max: 1000 }, 1)),
    );
  }
  get timeScale(): number {
    return this.#player.rate;
  }

  /** Whether the clip is stopped. Setting it also stops `auto-rotate`; `false` plays. */
  override set paused(paused: boolean) {
    super.paused = paused;
    if (super.paused) this.#player.ask('pause');
    else if (isBlank(paused)) this.#player.ask(undefined);
    else this.#player.resume();
  }
  override get paused(): boolean {
    return !this.#player.playing;
  }

  /** The clip's clock, in seconds. It goes on counting when the clip loops. */
  override set currentTime(seconds: number) {
    const before = super.currentTime;
    super.currentTime = seconds;
    // Restarting a clip shouldn't jerk a camera that is turning.
    if (super.moving) this.#camera.skip(super.currentTime - before);
  }
  override get currentTime(): number {
    return this.#player.time;
  }

  /** The camera, as two angles and a distance: `"30deg 80deg 105%"`. */
  @property({ attribute: 'camera-orbit' })
  set cameraOrbit(orbit: string | null | undefined) {
    this.attemptChange(() => this.#camera.setOrbit(orbit));
  }
  get cameraOrbit(): string | null | undefined {
    return this.#camera.text;
  }

  /** The camera, as `{ position, target, fov }`. The last write of this or `camera-orbit` wins. */
  @property({ noAccessor: true })
  set view(view: Partial<AvatarView> | string | null | undefined) {
    this.attemptChange(() => this.#camera.setView(view));
  }
  get view(): AvatarView {
    const shot = this.#shot(
      this.measure(),
      super.currentTime,
      this.#player.layers(performance.now()),
    );
    const { orbit } = shot;
    return this.#performer?.view(shot) ?? viewFrom(orbit, orbit.target ?? [0, 0, 0], orbit.radius);
  }

  /** What the camera fits into the picture: `body`, `bust` or `face`. */
  @property()
  set framing(framing: Framing) {
    this.attemptChange(
      () => (this.#framing = readChoice('framing', framing, ['body', 'bust', 'face'], 'body')),
    );
  }
  get framing(): Framing {
    return this.#framing;
  }

  /** Lets people orbit and zoom by drag, pinch, wheel and keyboard. */
  @property({ type: Boolean, converter: verbatim, attribute: 'camera-controls' })
  set cameraControls(controls: boolean) {
    this.#cameraControls = toBoolean(controls);
  }
  get cameraControls(): boolean {
    return this.#cameraControls;
  }

  /** Turns the model once in 12 seconds. */
  @property({ type: Boolean, converter: verbatim, attribute: 'auto-rotate' })
  set autoRotate(rotate: boolean) {
    this.#camera.rotating = toBoolean(rotate);
    this.redraw();
  }
  get autoRotate(): boolean {
    return this.#camera.rotating;
  }

  /** Multiplies the light. */
  @property()
  set exposure(exposure: number) {
    this.attemptChange(
      () => (this.#exposure = readNumber('exposure', exposure, { min: 0, max: 1000 }, 1)),
    );
  }
  get exposure(): number {
    return this.#exposure;
  }

  protected readonly batch = BATCH;
  protected readonly defaultSize = DEFAULT_SIZE;
  protected override animated = true;

  readonly #player = new Player({
    motionAllowed: () => !this.motionReduced,
    announce: (event) => this.announce(event),
    report: (problem) => this.reportOnce(problem),
    redraw: () => this.redraw(),
  });
  readonly #clipSource = new ClipSource(this, this.#player, (problem) => this.report(problem));
  #lookAt: LookAt = 'auto';
  #blinking: 'auto' | 'none' = 'auto';
  #limits = DEFAULT_LIMITS;
  /** Held so that other elements can go on sharing it. */
  #loaded?: LoadedModel;
  #performer?: Performer;
  readonly #camera: Camera = new Camera({
    loaded: () => !!this.#performer,
    time: () => super.currentTime,
    view: () => this.view,
  });
  #framing: Framing = 'body';
  #cameraControls = false;
  #exposure = 1;
  #gestures?: Gestures;
  #placeholderMade?: Placeholder;

  /** The names of the model's clips. */
  get availableAnimations(): string[] {
    return this.#player.names;
  }

  /** A VRM's name, authors and licence. It is the file's own text: show it as text. */
  get vrmMeta(): VrmMeta | undefined {
    return this.#loaded?.model.rig?.meta;
  }

  /** The names of the model's expressions and blendshapes, less any that have been stripped. */
  get availableShapes(): string[] {
    return this.#loaded?.model.shapes.available(this.shapeChoices.options) ?? [];
  }

  /** The length of the clip, in seconds. */
  get duration(): number {
    return this.#player.duration;
  }

  /** Plays the clip, for ever or for `repetitions`. It also works before the model has loaded. */
  play(options: PlayOptions = {}) {
    this.#player.play(options);
    super.paused = false;
    this.redraw();
  }

  /** Stops the clip, and leaves `auto-rotate` turning. */
  pause() {
    this.#player.ask('pause');
    this.redraw();
  }

  override reload() {
    this.#clipSource.load.distrustCaches();
    super.reload();
  }

  protected get format() {
    return modelFormat(this.#limits);
  }

  protected override get variant(): string {
    return JSON.stringify(this.#limits);
  }

  protected override get moving(): boolean {
    const ambient = this.autoRotate || !!this.#performer?.actor?.restless;
    return !!this.#performer && (this.#player.moving || (ambient && super.moving));
  }

  protected override get incomplete(): boolean {
    return super.incomplete || this.#clipSource.load.pending;
  }

  protected override get interactive(): boolean {
    return this.#cameraControls;
  }

  protected get denseShapeBytes(): number {
    return this.#loaded?.model.shapes.denseBytes ?? 0;
  }

  protected describe(): string {
    return '3D avatar';
  }

  protected override sought(seconds: number) {
    this.#player.time = seconds;
  }

  protected override abandoned() {
    super.abandoned();
    this.#clipSource.load.abandon();
  }

  protected override inspect() {
    this.#player.sync();
  }

  protected snapshot({ time, ...size }: Moment, now: number): AvatarScene | null | undefined {
    this.ensureFile();
    this.#clipSource.ensure();
    if (super.incomplete) return undefined;
    if (!this.#performer) return null;
    this.#player.announce(now);
    const shot = this.#shot(size, time, this.#player.layers(now));
    const cue = {
      time,
      clipTime: this.#player.timeAt(now),
      lookAt: this.#lookAt,
      blinking: this.#blinking === 'auto',
    };
    return this.#performer.scene(shot, cue, this.shapeChoices, this.#exposure, (problem) =>
      this.reportOnce(problem),
    );
  }

  protected override movement(now: AvatarScene, before: AvatarScene) {
    return MODEL_CODE.code?.avatarMovement(now, before);
  }

  protected fileLoaded(loaded: LoadedModel | undefined) {
    this.#loaded = loaded;
    this.#performer?.actor?.dismiss();
    this.#performer = loaded?.createPerformer({
      element: this,
      clockRunning: () => super.moving,
      redraw: () => this.redraw(),
    });
    this.#clipSource.model = loaded?.model;
    if (loaded) this.#placeholder.progress = undefined;
    if (loaded) this.attempt(() => this.#camera.loaded());
    if (loaded && super.moving) this.#camera.faceHome();
    for (const warning of loaded?.model.warnings ?? []) this.report(warning);
  }

  protected fileFailed(error: OnedrawError) {
    this.sourceSet();
    this.#placeholder.progress = undefined;
    this.report(error, { fatal: true });
  }

  protected override sourceSet() {
    this.fileLoaded(undefined);
    this.forgetReports();
    this.#placeholder.progress = this.src ? 0 : undefined;
  }

  protected override reportProgress(loaded: number, total: number) {
    // Without a total, the bar nears its end and never gets there.
    this.#placeholder.progress = loaded / (total || loaded + 2 ** 21);
    super.reportProgress(loaded, total);
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    if (changed.has('poster')) this.#placeholder.poster = String(this.poster ?? '').trim();
    this.#gestures = Gestures.toggle(this.#gestures, this.#cameraControls, this.states, () =>
      this.#steerable(),
    );
  }

  get #placeholder(): Placeholder {
    return (this.#placeholderMade ??= new Placeholder(this.root));
  }

  #shot({ width, height }: Size, time: number, layers: Layer[]): Shot {
    return { width, height, layers, orbit: this.#camera.at(time), framing: this.#framing };
  }

  #steerable(): Steerable {
    const height = () => Math.max(this.measure().height, DEFAULT_SIZE.height);
    const steering = this.#camera.steering(height, () => {
      this.redraw();
      this.dispatchEvent(new Event('camera-change'));
    });
    return {
      element: this,
      toLocal: (x, y) => ({ x, y }),
      centre: () => ({ x: 0, y: 0 }),
      ...steering,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'skinned-avatar': SkinnedAvatar;
  }
}
