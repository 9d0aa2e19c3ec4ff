/** A map's own background colour, as a rule for the host, which any rule of the page's beats. */
export class Background {
  #sheet?: CSSStyleSheet;

  show(root: ShadowRoot, color: string | undefined) {
    if (!this.#sheet) {
      if (!color) return;
      this.#sheet = new CSSStyleSheet();
      this.#sheet.replaceSync(':host {}');
      root.adoptedStyleSheets.push(this.#sheet);
    }
    (this.#sheet.cssRules[0] as CSSStyleRule).style.backgroundColor = color ?? '';
  }
}
