import manifest from '../../custom-elements.json' with { type: 'json' };

interface Entry {
  name: string;
  kind?: string;
  description?: string;
  type?: { text: string };
  fieldName?: string;
  parameters?: { name: string }[];
}

type Lists = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
type Declaration = { name: string; tagName?: string; summary?: string } & Partial<
  Record<Lists, Entry[]>
>;

const DECLARATIONS = manifest.modules.flatMap<Declaration>((module) => module.declarations);
const declarationOf = (tag: string) =>
  DECLARATIONS.find(({ tagName }) => tagName === tag) as Declaration;

const code = (text = '') => text && `\`${text}\``;
const typeOf = ({ type }: Entry) => code(type?.text.replace(/ \| (?:null|undefined)/g, ''));
const nameOf = ({ name, kind, parameters = [] }: Entry) =>
  code(kind === 'method' ? `${name}(${parameters.map(({ name }) => name).join(', ')})` : name);

function table(title: string, entries: Entry[] = []): string {
  if (entries.length === 0) return '';
  const typed = entries.some(({ type }) => type);
  const line = (name: string, type: string, meaning = '') => {
    const cells = typed ? [name, type, meaning] : [name, meaning];
    return `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  };
  return [
    `## ${title}\n`,
    line('Name', 'Type', 'Meaning'),
    line('---', '---', '---'),
    ...entries.map((entry) => line(nameOf(entry), typeOf(entry), entry.description)),
  ].join('\n');
}

export const introductionOf = (tag: string) =>
  `# &lt;${tag}&gt;\n\n${declarationOf(tag).summary} With a bundler, \`import 'onedraw/${tag}'\`.`;

/** Everything that the manifest says of an element, as Markdown. */
export function tablesOf(tag: string): string {
  const { attributes = [], members = [], ...element } = declarationOf(tag);
  const unlisted = members.filter(({ name }) => !attributes.some((a) => a.fieldName === name));
  const ofKind = (kind: string) => unlisted.filter((member) => member.kind === kind);
  return [
    table('Attributes', attributes),
    table('Other properties', ofKind('field')),
    table('Methods', ofKind('method')),
    table('Events', element.events),
    table('Slots', element.slots),
    table('Parts', element.cssParts),
    table('CSS properties', element.cssProperties),
  ].join('\n\n');
}
