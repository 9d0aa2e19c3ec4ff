import { relative } from 'node:path';
import ts from 'typescript';
import { elementsOf, writableFields } from './elements.js';

const { NoTruncation, UseFullyQualifiedType, UseSingleQuotesForStringLiteralType } =
  ts.TypeFormatFlags;
const FORMAT = NoTruncation | UseFullyQualifiedType | UseSingleQuotesForStringLiteralType;
const IMPORTED_NAME = /import\(['"](.+?)['"]\)\.(\w+)/g;

/** A type as the manifest has it: its alternatives spelled out, and where its names come from. */
function describe(checker, type) {
  const alternatives = (type.isUnion() ? type.types : [type]).map((part) => {
    const text = checker.typeToString(part, undefined, FORMAT);
    if (part.flags & ts.TypeFlags.BooleanLiteral) return 'boolean';
    return part.getCallSignatures().length > 0 && !part.aliasSymbol ? `(${text})` : text;
  });
  const references = new Map();
  const texts = [...new Set(alternatives)].map((text) =>
    text.replace(IMPORTED_NAME, (_, path, name) => {
      references.set(name, { name, module: `${relative('.', path).replaceAll('\\', '/')}.ts` });
      return name;
    }),
  );
  const isBlank = (text) => text === 'null' || text === 'undefined';
  const text = texts.sort().sort((a, b) => isBlank(a) - isBlank(b));
  return {
    text: text.join(' | '),
    ...(references.size && { references: [...references.values()] }),
  };
}

/**
 * An analyzer plugin that gives each property and attribute the type that can be written to it.
 * The analyzer only copies the getter's text, which is often narrower, or an alias.
 */
export const writeTypes = {
  name: 'write-types',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const elements = elementsOf(manifest);
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
    const program = ts.createProgram(
      elements.map(({ path }) => ts.sys.resolvePath(path)),
      options,
    );
    const checker = program.getTypeChecker();

    for (const element of elements) {
      const module = checker.getSymbolAtLocation(program.getSourceFile(element.path));
      const instance = checker.getDeclaredTypeOfSymbol(module.exports.get(element.name));
      for (const field of writableFields(element)) {
        const property = instance.getProperty(field.name);
        const setter = property.declarations.find(ts.isSetAccessor);
        const type = setter
          ? checker.getTypeAtLocation(setter.parameters[0])
          : checker.getTypeOfSymbol(property);
        field.type = describe(checker, type);
        const attribute = element.attributes.find(({ fieldName }) => fieldName === field.name);
        if (attribute) attribute.type = field.type;
      }
    }
  },
};
