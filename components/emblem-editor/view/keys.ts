/** Where a key leads from `at`, among items that are laid out in rows. */
function destination(key: string, items: HTMLElement[], at: number): number | undefined {
  const { length } = items;
  const forward = getComputedStyle(items[at]).direction === 'rtl' ? -1 : 1;
  const topOf = (item: Element) => (item.closest('label') ?? item).getBoundingClientRect().top;
  const columns = items.filter((item) => topOf(item) - topOf(items[0]) < 1).length;
  const lastRow = at >= (Math.ceil(length / columns) - 1) * columns;
  const wrap = (step: number) => (at + step + length) % length;
  switch (key) {
    case 'ArrowRight':
      return wrap(forward);
    case 'ArrowLeft':
      return wrap(-forward);
    case 'ArrowDown':
      if (columns === length) return wrap(1);
      return lastRow ? at : Math.min(at + columns, length - 1);
    case 'ArrowUp':
      if (columns === length) return wrap(-1);
      return at < columns ? at : at - columns;
    case 'Home':
      return 0;
    case 'End':
      return length - 1;
  }
}

/** For a group of tabs or radios: the arrows, Home and End choose the item that lies that way. */
export function chooseByKey(event: KeyboardEvent) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const group = event.currentTarget as Element;
  const items = [...group.querySelectorAll<HTMLElement>('[role=tab], [type=radio]')];
  const at = items.indexOf(event.target as HTMLElement);
  const to = at < 0 ? undefined : destination(event.key, items, at);
  if (to === undefined) return;
  event.preventDefault();
  items[to].focus();
  items[to].click();
}

export function historyKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  // A keyboard with no Latin letters has its shortcuts where a Latin one has them.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && event.ctrlKey ? 'redo' : undefined;
}
