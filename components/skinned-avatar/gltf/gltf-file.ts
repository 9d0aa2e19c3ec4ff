import { Logger, PlatformIO, type GLTF, type JSONDocument } from '@gltf-transform/core';
import type { FileContext } from '../../base/file-element.js';
import { fromBase64 } from '../../base/files/base64.js';
import { refuseIfOver } from '../../base/files/fetch-file.js';
import { ABSOLUTE } from '../../base/files/file-reading.js';
import { Pacer } from '../../base/files/pacer.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import type { Limits } from '../limits.js';

type Bytes = Uint8Array<ArrayBuffer>;
type Lists = {
  [
    Key in keyof GLTF.IGLTF as NonNullable<GLTF.IGLTF[Key]> extends object[] ? Key : never
  ]-?: NonNullable<GLTF.IGLTF[Key]>;
};

/** Where the parser puts a .glb's own buffer. */
const GLB_BUFFER = '@glb.bin';
/** A small file can describe far more than it holds, so these cap what passes through and what stays. */
const MAX_UNPACKED = 2 ** 33;
const MAX_KEPT = 2 ** 30;
const KEPT_PER_BYTE = 16;

/** The parser, with no way of fetching: other files come through the element's loader. */
export class Parser extends PlatformIO {
  constructor(readonly glb = new Uint8Array()) {
    super();
    this.setLogger(new Logger(Logger.Verbosity.SILENT));
  }

  protected readURI(uri: string): Promise<never> {
    return Promise.resolve((uri ? new Uint8Array() : this.glb) as never);
  }

  protected resolve = (_base: string, path: string) => path;
  protected dirname = () => '';
}

export const extensionOf = <Shape>(holder: { extensions?: object } | undefined, name: string) =>
  (holder?.extensions as Record<string, Shape | undefined> | undefined)?.[name];

const invalid = (name: string, fault: string) =>
  new OnedrawError('invalid-file', `${name} ${fault}`);

async function parse(file: Blob, name: string): Promise<JSONDocument> {
  const head = file.slice(0, 1024);
  const start = (await head.text()).trimStart();
  const binary = start.startsWith('glTF') && file.size >= 12;
  if (!binary && !start.startsWith('{')) {
    const found = /^<(!doctype\s+)?html/i.test(start) ? 'an HTML page' : 'of another kind';
    const fault = `is not a .glb or .gltf file: it is ${file.size ? found : 'empty'}.`;
    throw invalid(name, `${fault} Check the path, or export it as glTF 2.0.`);
  }
  const [, version, length] = binary ? new Uint32Array(await head.arrayBuffer(), 0, 3) : [0, 2, 0];
  if (version !== 2) throw invalid(name, `is glTF ${version}. Export it as glTF 2.0.`);
  try {
    if (file.size < length) throw new Error(`it has ${file.size} of its ${length} bytes`);
    if (!binary) return { json: JSON.parse(await file.text()) as GLTF.IGLTF, resources: {} };
    return await new Parser(new Uint8Array(await file.arrayBuffer())).readAsJSON('');
  } catch (cause) {
    throw OnedrawError.from(cause, 'invalid-file', `${name} is damaged or cut short`);
  }
}

/** A URI as a file's name. Some exporters leave `%` unescaped. */
function toPath(uri: string): string {
  try {
    return ABSOLUTE.test(uri) ? uri : uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  } catch {
    return uri;
  }
}

/** A glTF file that is being read: its JSON, and the bytes that it refers to. */
export class GltfFile {
  readonly json: GLTF.IGLTF;
  readonly pacer: Pacer;
  readonly warnings: OnedrawError[] = [];
  readonly #fetched = new Map<string, Promise<Bytes>>();
  #unpacked = 0;
  #kept = 0;

  static async open(file: Blob, context: FileContext, limits: Limits) {
    return new GltfFile(await parse(file, context.name), context, limits, file.size);
  }

  private constructor(
    readonly parsed: JSONDocument,
    readonly context: FileContext,
    readonly limits: Limits,
    private bytesSoFar: number,
  ) {
    this.json = parsed.json;
    this.pacer = new Pacer(context.signal);
    const version = this.json.asset?.version;
    if (!/^2(\.|$)/.test(version)) {
      const found = version ? `glTF ${quote(version)}` : 'JSON, but not glTF';
      throw invalid(context.name, `is ${found}. Export it as glTF 2.0.`);
    }
  }

  damaged(fault: string): OnedrawError {
    return invalid(this.context.name, `is damaged: ${fault}. Export it again.`);
  }

  /** Refuses a model that has more than `most` of something. */
  limit(count: number, most: number, what: string, remedy = 'Simplify the model.') {
    if (count <= most) return;
    const [has, may] = [count, most].map((number) => number.toLocaleString('en'));
    const message = `${this.context.name} has ${has} ${what}, and the limit is ${may}. ${remedy}`;
    throw new OnedrawError('too-large', message);
  }

  /** Call this before allocating a size that the file only claims. */
  willUnpack(bytes: number) {
    if (!(bytes >= 0 && bytes % 1 === 0)) throw this.damaged('a count is missing or not whole');
    this.limit((this.#unpacked += bytes), MAX_UNPACKED, 'or more bytes once unpacked');
    this.willKeep(bytes);
    this.#kept -= bytes;
  }

  /** Call this for what is held until the model has been read, or longer. */
  willKeep(bytes: number) {
    const most = Math.min(this.limits.bytes * KEPT_PER_BYTE, MAX_KEPT);
    this.limit((this.#kept += bytes), most, 'or more bytes once unpacked');
  }

  at<Key extends keyof Lists>(list: Key, index: number | undefined): Lists[Key][number] {
    const found = Number.isInteger(index) && (this.json as Lists)[list]?.[index as number];
    if (!found)
      throw this.damaged(`it refers to ${list}[${quote(index).slice(1, -1)}], which it lacks`);
    return found;
  }

  /** The file behind a buffer's or an image's URI. A buffer without one is the .glb's own. */
  bytes(uri = GLB_BUFFER): Promise<Bytes> {
    const bytes = this.#fetched.get(uri) ?? this.#fetch(uri);
    this.#fetched.set(uri, bytes);
    return bytes;
  }

  async #fetch(uri: string): Promise<Bytes> {
    const own = this.parsed.resources[uri];
    if (own?.length) return own;
    if (uri === GLB_BUFFER) throw this.damaged('its buffer is missing');
    // A strict page may not fetch a data URI.
    const header = /^data:[^,]*;base64,/.exec(uri);
    if (header) return this.#decode(uri.slice(header[0].length));
    const blob = await this.context.fetch(toPath(uri));
    this.bytesSoFar += blob.size;
    refuseIfOver(this.limits.bytes, this.bytesSoFar, `With its files, ${this.context.name}`);
    return new Uint8Array(await blob.arrayBuffer());
  }

  async #decode(text: string): Promise<Bytes> {
    const bytes = new Uint8Array(Math.ceil(text.length * 0.75));
    let length = 0;
    await this.pacer.each(text.length, (start, end) => {
      try {
        const piece = fromBase64(text.slice(start, end));
        bytes.set(piece, length);
        length += piece.length;
      } catch {
        throw this.damaged('a data URI is not valid base64');
      }
    });
    return bytes.subarray(0, length);
  }
}
