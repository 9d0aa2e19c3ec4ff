export const freshUrl = (name) => `/files/${crypto.randomUUID()}/${name}`;

/** Puts a Blob on the test server, and returns its URL. */
export async function serve(url, blob, delay = 0) {
  await fetch(url, { method: 'PUT', body: blob, headers: { 'x-delay': delay } });
  return url;
}

export const tally = async (url) => (await fetch(`${url}?tally=${crypto.randomUUID()}`)).json();

export function paintedBlob(width, height, paint, type) {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d'));
  return canvas.convertToBlob({ type });
}
