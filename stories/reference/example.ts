/// <reference types="vite/types/importMeta.d.ts" />

const EXAMPLES = import.meta.glob<string>('./examples/*.html', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A whole page, which needs nothing but the installed package. */
export const exampleOf = (tag: string) => EXAMPLES[`./examples/${tag}.html`].trim();

/** Runs that same page in a box, less the script that loads the package. */
export function showExample(tag: string, box: Element | null) {
  if (!box || box.hasChildNodes()) return;
  const page = document.createRange().createContextualFragment(exampleOf(tag));
  page.querySelector('script[src]')?.remove();
  box.append(page);
}
