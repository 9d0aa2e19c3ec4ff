/** The files of the built bundle that this page has fetched. */
export const fetchedCode = () => [
  ...new Set(
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => (name.includes('/dist/cdn/') ? name : [])),
  ),
];

export async function gzippedSize(urls) {
  let size = 0;
  for (const url of urls) {
    const stream = (await fetch(url)).body.pipeThrough(new CompressionStream('gzip'));
    size += (await new Response(stream).blob()).size;
  }
  return size;
}
