/** Shows an element over the whole viewport, above dialogs too, until the signal aborts. */
export function showInTopLayer(page: Document, element: HTMLElement, signal: AbortSignal) {
  // Inside a shadow root, the page's rules for popovers, backdrops and our own tags can't reach it.
  const holder = page.createElement('div');
  holder.style.setProperty('display', 'contents', 'important');
  holder.ariaHidden = 'true';
  holder.attachShadow({ mode: 'open' }).append(element);
  element.popover = 'manual';
  element.style.cssText =
    'position: fixed; inset: 0; width: 100%; height: 100%; margin: 0; padding: 0; border: 0; background: none; overflow: hidden; pointer-events: none';
  page.documentElement.append(holder);
  element.showPopover();

  // The top layer stacks in order of opening, so a dialog that opens later has to be leapfrogged.
  const raise = () => {
    if (!element.isConnected) return;
    element.hidePopover();
    element.showPopover();
  };
  // A dialog inside a shadow root keeps its `toggle` to itself, but it takes the focus.
  for (const type of ['toggle', 'focusin'])
    page.addEventListener(type, raise, { capture: true, signal });
  signal.addEventListener('abort', () => holder.remove());
}
