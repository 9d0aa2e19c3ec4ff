import { isBlank } from '../../base/attribute-values.js';
import type { Steerable } from '../../base/gestures.js';
import type { Point } from '../../base/view.js';
import {
  DEFAULT_ORBIT,
  readOrbit,
  readView,
  steered,
  type AvatarView,
  type Orbit,
} from './orbit.js';

/** How fast `auto-rotate` turns, in radians a second. */
const TURN_RATE = Math.PI / 6;

interface Owner {
  /** Whether there is a model to frame. */
  loaded(): boolean;
  /** The clock that `auto-rotate` goes by. */
  time(): number;
  view(): AvatarView;
}

/** Where an element's camera is: as the page set it, as gestures have left it, and as it has turned. */
export class Camera {
  /** The last `camera-orbit`. */
  text?: string | null;
  #home = DEFAULT_ORBIT;
  #steered = DEFAULT_ORBIT;
  /** Views that came before the model, which decides the parts that they leave out. */
  #early?: { from: Orbit; views: object };
  #rotating = false;
  /** The angle at a time of 0. */
  #turned = 0;

  constructor(readonly owner: Owner) {}

  at(time: number): Orbit {
    const theta = this.#steered.theta + this.#turned - (this.#rotating ? time * TURN_RATE : 0);
    return { ...this.#steered, theta };
  }

  get rotating(): boolean {
    return this.#rotating;
  }

  /** Once the model is on show, starting and stopping leave it facing as it was. */
  set rotating(rotating: boolean) {
    if (this.owner.loaded())
      this.skip((Number(rotating) - Number(this.#rotating)) * this.owner.time(), true);
    this.#rotating = rotating;
  }

  /** Keeps it from turning through seconds that the clock has jumped over. */
  skip(seconds: number, rotating = this.#rotating) {
    if (rotating) this.#turned += seconds * TURN_RATE;
  }

  setOrbit(text: string | null | undefined) {
    this.#aim(readOrbit(text));
    [this.text, this.#early] = [text, undefined];
  }

  setView(view: unknown) {
    if (isBlank(view)) return this.setOrbit(this.text);
    const { orbit, given } = readView(view, () => this.owner.view());
    const { from = this.#home, views = {} } = this.#early ?? {};
    this.#early = this.owner.loaded() ? undefined : { from, views: { ...views, ...given } };
    this.#aim(orbit);
  }

  /** Call this when a model has arrived. */
  loaded() {
    if (!this.#early) return;
    const { from, views } = this.#early;
    this.#aim(from);
    this.setView(views);
  }

  /** Faces as it was set, however long it has been turning. */
  faceHome() {
    this.#turned = 0;
    this.skip(this.owner.time());
  }

  /** @param height The element's. A drag of that far is half a turn. */
  steering(height: () => number, changed: () => void): Pick<Steerable, 'steer' | 'reset'> {
    const moveTo = (orbit: Orbit) => {
      const zoomed = orbit.radius !== this.#steered.radius;
      this.#steered = orbit;
      changed();
      return zoomed;
    };
    return {
      steer: (from: Point, to: Point, zoom: number) =>
        moveTo(
          steered(
            this.#steered,
            this.#home,
            (to.x - from.x) / height(),
            (to.y - from.y) / height(),
            zoom,
          ),
        ),
      reset: () => moveTo(this.#home),
    };
  }

  #aim(orbit: Orbit) {
    this.#home = this.#steered = orbit;
    if (this.owner.loaded()) this.faceHome();
  }
}
