export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Calls `refresh` a few times a second, until `element` has left the page. */
export function keepFresh(element: Element, refresh: () => unknown) {
  const timer = setInterval(() => (element.isConnected ? refresh() : clearInterval(timer)), 250);
}
