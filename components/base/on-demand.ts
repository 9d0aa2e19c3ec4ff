import { OnedrawError } from './onedraw-error.js';

export const codeFailure = (purpose: string, cause: unknown) =>
  OnedrawError.from(
    cause,
    'load-failed',
    `The code that ${purpose} failed to load; check that the package's other files are served beside this one`,
  );

/** Code that is fetched when the first element needs it, and again after a failure. */
export class OnDemand<Code> {
  code?: Code;
  #loading?: Promise<Code>;

  /** @param purpose What it does, for the message if it fails. */
  constructor(
    readonly purpose: string,
    readonly fetch: () => Promise<Code>,
  ) {}

  load(): Promise<Code> {
    return (this.#loading ??= this.fetch().then(
      (code) => (this.code = code),
      (cause) => {
        this.#loading = undefined;
        throw codeFailure(this.purpose, cause);
      },
    ));
  }
}
