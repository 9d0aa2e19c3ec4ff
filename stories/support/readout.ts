import { stats } from '../../components/index.js';

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A label with the last frame's figures. Call `refresh` when something has been drawn. */
export function frameReadout() {
  const element = Object.assign(document.createElement('output'), { className: 'readout' });
  let queued = false;
  const refresh = () => {
    if (queued) return;
    queued = true;
    setTimeout(() => {
      queued = false;
      const { elements, draws } = stats();
      element.value = `Last frame: ${counted(elements, 'element')} in ${counted(draws, 'draw call')}`;
    });
  };
  // `load` doesn't bubble, so a container has to capture it.
  return { element, refresh, onLoad: { handleEvent: refresh, capture: true } };
}

/** Calls `refresh` a few times a second, until `element` has left the page. */
export function keepFresh(element: Element, refresh: () => unknown) {
  const timer = setInterval(() => (element.isConnected ? refresh() : clearInterval(timer)), 250);
}
