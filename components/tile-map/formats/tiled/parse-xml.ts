interface Policy {
  createHTML(text: string): string;
}

const { trustedTypes } = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
};

// Trusted Types guard DOMParser even for XML. The document is only read, and never joins a page.
const policy = trustedTypes?.createPolicy('onedraw-xml', { createHTML: (text) => text });

/** Comments and CDATA are matched only so that what looks like data inside them is passed over. */
const OPENING = /<!--|<!\[CDATA\[|<data\s[^<>"']*(?:"[^"<]*"[^<>"']*){0,8}>/g;
const LONG_TEXT = 4096;
/** A private-use character, which no layer data begins with. */
const MARK = '\ue000';

/** DOMParser takes several times longer over a big layer than decoding it does, so it sees a stub. */
function liftLongData(text: string): { rest: string; lifted: Map<string, string> } {
  const lifted = new Map<string, string>();
  const opening = new RegExp(OPENING);
  let rest = '';
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = opening.lastIndex;
    const isData = found[0].startsWith('<data');
    const end = text.indexOf(isData ? '<' : found[0] === '<!--' ? '-->' : ']]>', start);
    if (end < 0) break;
    opening.lastIndex = end;
    if (!isData || end - start < LONG_TEXT || !text.startsWith('</data', end)) continue;
    const content = text.slice(start, end);
    if (content.includes('&')) continue;
    const stub = `${MARK}${lifted.size}`;
    lifted.set(stub, content);
    rest += text.slice(copied, start) + stub;
    copied = end;
  }
  return { rest: rest + text.slice(copied), lifted };
}

const liftedFrom = new WeakMap<Document, Map<string, string>>();

/** The text of a `<data>` or a `<chunk>`. */
export function dataText({ ownerDocument, textContent }: Element): string {
  return liftedFrom.get(ownerDocument)?.get(textContent) ?? textContent;
}

/** The root element. Throws a SyntaxError, as JSON.parse does, if the text is not well formed. */
export function parseXml(text: string): Element {
  const { rest, lifted } = liftLongData(text);
  // Entities can expand without bound, and Tiled never declares one.
  if (rest.includes('<!ENTITY')) throw new SyntaxError('it declares XML entities');
  const parsed = new DOMParser().parseFromString(policy?.createHTML(rest) ?? rest, 'text/xml');
  const error = parsed.querySelector('parsererror');
  if (error) throw new SyntaxError((error.querySelector('div') ?? error).textContent.trim());
  liftedFrom.set(parsed, lifted);
  return parsed.documentElement;
}
