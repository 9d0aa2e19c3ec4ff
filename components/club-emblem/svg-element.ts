import { SVG_NAMESPACE, type SvgNode } from './design/svg.js';

/** Builds nodes one by one, which needs no HTML parsing and so no Trusted Types policy. */
export function toElement({ tag, attributes, children }: SvgNode): Element {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  element.append(
    ...children.map((child) => (typeof child === 'string' ? child : toElement(child))),
  );
  return element;
}
