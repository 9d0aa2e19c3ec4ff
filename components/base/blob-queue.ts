import type { Job } from '../../renderer/contract.js';
import type { BlobRequest } from './blob-request.js';
import type { Size } from './content-box.js';
import type { OnedrawError } from './onedraw-error.js';

/** What a request is drawn from, unless it has its own snapshot. */
export interface BlobDefaults {
  /** Nothing while the element's content is still loading, and then the request waits. */
  data: unknown;
  size: Size;
  pixelRatio: number;
}

/** One element's `toBlob()` calls that have had no answer yet. */
export class BlobQueue {
  readonly #requests = new Set<BlobRequest>();

  get isEmpty(): boolean {
    return this.#requests.size === 0;
  }

  add(request: BlobRequest) {
    this.#requests.add(request);
  }

  delete(request: BlobRequest) {
    this.#requests.delete(request);
  }

  /** A request stays in the queue until its job is answered, so it outlasts a context loss. */
  jobs(base: Pick<Job, 'kind' | 'owner'>, defaults: BlobDefaults, maxSide: number): Job[] {
    const jobs: Job[] = [];
    this.#each(defaults, maxSide, (request, data, size) => {
      const receiver = request.receiver(size, () => this.#requests.delete(request));
      jobs.push({ ...base, data, ...size, ...receiver });
    });
    return jobs;
  }

  /** Answers every request without WebGL: from an SVG if there is one, or else with the problem. */
  substitute(
    defaults: BlobDefaults,
    svgOf: (data: unknown) => Element | undefined,
    problem: unknown,
  ) {
    this.#each(defaults, undefined, (request, data, size) => {
      this.#requests.delete(request);
      const svg = svgOf(data);
      if (svg) request.fromSvg(svg, size).catch(request.reject);
      else request.reject(problem);
    });
  }

  /** Rejects those without a snapshot, and returns the rest. */
  rejectWaiting(error: OnedrawError): Iterable<BlobRequest> {
    for (const request of this.#requests) {
      if (!request.data && this.#requests.delete(request)) request.reject(error);
    }
    return this.#requests;
  }

  rejectAll(error: OnedrawError) {
    for (const request of this.#requests) request.reject(error);
    this.#requests.clear();
  }

  #each(
    defaults: BlobDefaults,
    maxSide: number | undefined,
    visit: (request: BlobRequest, data: unknown, size: Size) => void,
  ) {
    for (const request of this.#requests) {
      const data = request.data ?? defaults.data;
      try {
        if (data) visit(request, data, request.size(defaults.size, defaults.pixelRatio, maxSide));
      } catch (error) {
        this.#requests.delete(request);
        request.reject(error);
      }
    }
  }
}
