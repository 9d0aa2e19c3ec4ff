import type { CSSResult, CSSResultOrNative, ReactiveElement } from 'lit';

const copies = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

/** A constructed sheet works only in the document that made it, so any other gets a copy. */
export function sheetsFor({ ownerDocument }: Node, styles: CSSResultOrNative[]): CSSStyleSheet[] {
  const view = ownerDocument?.defaultView;
  if (!view) return [];
  const sheets = copies.get(ownerDocument) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  copies.set(ownerDocument, sheets);
  return styles.map((style) => {
    const original = (style as CSSResult).styleSheet ?? (style as CSSStyleSheet);
    if (view === window) return original;
    if (!sheets.has(style)) {
      const copy = new view.CSSStyleSheet();
      copy.replaceSync(
        (style as CSSResult).cssText ?? [...original.cssRules].map((rule) => rule.cssText).join(''),
      );
      sheets.set(style, copy);
    }
    return sheets.get(style) as CSSStyleSheet;
  });
}

/** An element's shadow root, styled for the document that the element is in now. */
export function styledRoot(element: ReactiveElement): ShadowRoot {
  const { shadowRootOptions, elementStyles } = element.constructor as typeof ReactiveElement;
  const root =
    (element.renderRoot as ShadowRoot) ??
    element.shadowRoot ??
    element.attachShadow(shadowRootOptions);
  root.adoptedStyleSheets = sheetsFor(root, elementStyles);
  return root;
}
