/** A map's own background colour, as a rule for the host, which any rule of the page's beats. */
export class Background {
  #sheet?: CSSStyleSheet;
  #color?: string;

  /** For after a move to another document, which takes the sheet away. */
  restore(root: ShadowRoot) {
    this.#sheet = undefined;
    this.show(root, this.#color);
  }

  show(root: ShadowRoot, color: string | undefined) {
    this.#color = color;
    if (!this.#sheet) {
      const view = root.ownerDocument.defaultView;
      if (!color || !view) return;
      this.#sheet = new view.CSSStyleSheet();
      this.#sheet.replaceSync(':host {}');
      root.adoptedStyleSheets.push(this.#sheet);
    }
    (this.#sheet.cssRules[0] as CSSStyleRule).style.backgroundColor = color ?? '';
  }
}
