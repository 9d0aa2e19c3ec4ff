import type { OnedrawError } from './onedraw-error.js';

/** Something is wrong with an element. Like an image's `error`, it doesn't bubble. */
export class OnedrawErrorEvent extends Event {
  /** A stable name for the kind of problem, such as `unknown-part`. */
  readonly code: string;
  /** Names the attribute or file, the cause and the remedy. */
  readonly message: string;

  constructor(
    readonly error: OnedrawError,
    /** Whether the picture can't be drawn. */
    readonly fatal: boolean,
  ) {
    super('error');
    this.code = error.code;
    this.message = error.message;
  }
}

export const progressEvent = (loaded: number, total: number) =>
  new ProgressEvent('progress', { lengthComputable: total > 0, loaded, total });

/** A page with a thousand copies of one mistake, or a thousand mistakes, doesn't flood the console. */
const MAX_WARNINGS = 50;
const warned = new Set<string>();

export function warnOnce(element: Element, { message }: OnedrawError) {
  if (warned.size >= MAX_WARNINGS || warned.has(message)) return;
  warned.add(message);
  console.warn(`<${element.localName}>: ${message}`);
}
