/** Declarations that make React, Vue and Svelte check the elements' tags. */
import { elementsOf, writableFields } from './elements.js';

const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

const member = (name, type, { description = '' }) =>
  `  /** ${description.replaceAll('*/', '*\\/')} */\n  '${name}'?: ${type} | null | undefined;\n`;

const SHARED = `
/** A value, or its attribute's text. */
type OrText<Value> =
  | Value
  | (Value extends number ? \`\${Value}\` : Value extends boolean ? '' | \`\${Value}\` : never);
type Handler<Fired, Host> = (event: Fired & { currentTarget: Host }) => void;
`;

/** `hyphens` is whether the framework's checker keeps them: Vue's turns names into camelCase. */
const FRAMEWORKS = {
  react: {
    hyphens: true,
    listener: (event) => `on${event}`,
    tags: (entries) => `
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

/** React never calls these for a custom element. The lowercase ones work. */
type Silent = 'onLoad' | 'onError' | 'onProgress';
type Tag<Host, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Host>, Host>, keyof Own | Silent> & Own;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${entries}
    }
  }
}`,
  },
  vue: {
    hyphens: false,
    listener: (event) => `on${pascalCase(event)}`,
    tags: (entries) => `
import type { HTMLAttributes, PublicProps } from 'vue';

type Tag<Host, Own> = new () => Host & {
  $props: Omit<HTMLAttributes, keyof Own> & PublicProps & Own;
};

declare module 'vue' {
  interface GlobalComponents {
${entries}
  }
}`,
  },
  svelte: {
    hyphens: true,
    listener: (event) => `on${event}`,
    tags: (entries) => `
import type { HTMLAttributes } from 'svelte/elements';

type Tag<Host extends EventTarget, Own> = Omit<HTMLAttributes<Host>, keyof Own> & Own;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${entries}
  }
}`,
  },
};

function propsOf(element, { hyphens, listener }) {
  const properties = writableFields(element).map((field) =>
    member(field.name, `OrText<${field.type.text}>`, field),
  );
  // A framework turns whatever has no property of its name into text, so objects can't go here.
  const attributes = element.attributes
    .filter(({ name, fieldName }) => name !== fieldName && (hyphens || !name.includes('-')))
    .map((attribute) => {
      const type = `OrText<Extract<${attribute.type.text}, string | number | boolean>>`;
      return member(attribute.name, type, attribute);
    });
  const listeners = (element.events ?? []).map((event) =>
    member(listener(event.name), `Handler<${event.type.text}, ${element.name}>`, event),
  );
  const members = [...properties, ...attributes, ...listeners].join('');
  return `export interface ${element.name}Props {\n${members}}\n`;
}

/** The elements' classes, the types of their properties, and the classes of their events. */
function importsOf(manifest) {
  const elements = elementsOf(manifest);
  const fired = elements.flatMap(({ events = [] }) => events.map(({ type }) => type.text));
  const references = [
    ...manifest.modules.flatMap(({ path, declarations }) =>
      declarations
        .filter(({ name, tagName }) => tagName || fired.includes(name))
        .map(({ name }) => ({ name, module: path })),
    ),
    ...elements.flatMap(writableFields).flatMap(({ type }) => type.references ?? []),
  ];
  const lines = references.map(
    ({ name, module }) => `import type { ${name} } from './${module.replace(/\.ts$/, '.js')}';`,
  );
  return [...new Set(lines)].join('\n');
}

/** The text of each file, by its path in dist/. */
export function templateTypes(manifest) {
  const elements = elementsOf(manifest);
  const entries = elements
    .map(({ name, tagName, summary }) => {
      return `    /** ${summary} */\n    '${tagName}': Tag<${name}, ${name}Props>;`;
    })
    .join('\n');
  return Object.fromEntries(
    Object.entries(FRAMEWORKS).map(([name, framework]) => {
      const props = elements.map((element) => propsOf(element, framework));
      const parts = [importsOf(manifest), SHARED, ...props, framework.tags(entries)];
      return [`types/${name}.d.ts`, `${parts.join('\n')}\n\nexport {};\n`];
    }),
  );
}
