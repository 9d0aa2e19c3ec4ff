export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function mount(tag, [width, height], properties) {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = `display: inline-block; width: ${width}px; height: ${height}px`;
  return document.body.appendChild(element);
}
