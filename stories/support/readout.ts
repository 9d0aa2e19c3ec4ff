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
  return { element, onLoad: { handleEvent: refresh, capture: true } };
}
