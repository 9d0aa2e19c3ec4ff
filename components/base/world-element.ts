import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators/property.js';
import { isBlank } from './attribute-values.js';
import { FileElement } from './file-element.js';
import { Overlay } from './overlay.js';
import { readView, type Point, type View } from './view.js';

/** An element that looks onto a flat world, measured in world pixels. */
export abstract class WorldElement<Data, Content extends object> extends FileElement<
  Data,
  Content
> {
  static override styles: CSSResultGroup = [FileElement.styles, Overlay.styles];

  /** The world pixel at the top left corner, and the zoom: `{ x, y, zoom }` or `"x y zoom"`. */
  @property()
  set view(view: Partial<View> | string | null | undefined) {
    this.attempt(() => {
      this.#view = isBlank(view) ? undefined : readView(view, this.view);
      this.redraw();
      this.viewChanged?.();
    });
  }
  get view(): Readonly<View> {
    return this.#view ?? this.defaultView();
  }

  #view?: Readonly<View>;
  #overlay?: Overlay;

  /** The world position under a point of the viewport, such as a pointer event's. */
  clientToWorld(clientX: number, clientY: number): Point {
    const [{ x, y }, { view }] = [this.overlay.fromClient({ x: clientX, y: clientY }), this];
    return { x: view.x + x / view.zoom, y: view.y + y / view.zoom };
  }

  /** Where in the viewport a world position is shown. */
  worldToClient(x: number, y: number): Point {
    const { view } = this;
    return this.overlay.toClient({ x: (x - view.x) * view.zoom, y: (y - view.y) * view.zoom });
  }

  /** The view until one is set. */
  protected abstract defaultView(): Readonly<View>;

  protected viewChanged?(): void;

  protected get overlay(): Overlay {
    return (this.#overlay ??= new Overlay(this.root));
  }
}
