// Writes docs/reference.md from the library's types, or prints it with --print. The docs check fails while the two differ.
import { writeFileSync } from 'node:fs';
import {
  type InterfaceDeclaration,
  Node,
  Project,
  SyntaxKind,
  type Symbol as TsSymbol,
  type TypeAliasDeclaration,
} from 'ts-morph';
import { packagePath } from '../core/package.ts';

type Named = InterfaceDeclaration | TypeAliasDeclaration;

const OPENING = `# Library reference

The library's functions, with their options and results. A result is also what the command prints with \`--json\`.
[Commands and library](commands.md) gives the rules that they all share. A key that ends in \`?\` may be left out.

This page is generated from the types by \`npm run reference\`.`;

const project = new Project({
  tsConfigFilePath: packagePath('tsconfig.json'),
  skipAddingFilesFromTsConfig: true,
});
const exported = project.addSourceFileAtPath(packagePath('index.ts')).getExportedDeclarations();
const publicNames = new Map([...exported].map(([name, [declaration]]) => [declaration, name]));
/** It grows as it is read, since a type brings in those that it names. */
const types = new Set<Named>();

function nameOf(declaration: Named): string {
  return publicNames.get(declaration) ?? declaration.getName();
}

function oneLine(text: string): string {
  return text
    .replace(/\/\*\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/^\| /, '')
    .trim();
}

function commentOf(node: Node): string {
  return Node.isJSDocable(node) ? oneLine(node.getJsDocs().at(-1)?.getDescription() ?? '') : '';
}

/** The types of ours that a piece of source names. They get sections of their own. */
function typesNamedIn(node: Node): Named[] {
  const named = [node, ...node.getDescendantsOfKind(SyntaxKind.TypeReference)]
    .filter(Node.isTypeReference)
    .flatMap((reference) => {
      const symbol = reference.getTypeName().getSymbol();
      return (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations() ?? [];
    });
  const ours = named
    .filter((each) => Node.isInterfaceDeclaration(each) || Node.isTypeAliasDeclaration(each))
    .filter((each) => !each.getSourceFile().isInNodeModules());
  for (const each of ours) types.add(each);
  return [...new Set(ours)];
}

/** A type as it is written, with a link to each of ours in it. Constants are spelt out. */
function describeType(node: Node): string {
  const source = oneLine(node.getText()).replace(/ \| undefined$/, '');
  if (source.includes('typeof '))
    return `\`${oneLine(
      node
        .getType()
        .getNonNullableType()
        .getUnionTypes()
        .map((each) => each.getText())
        .join(' | '),
    )}\``;
  const linked = typesNamedIn(node);
  const parts = source.split(
    new RegExp(`\\b(${linked.map((each) => each.getName()).join('|') || '(?!)'})\\b`),
  );
  return parts
    .map((part, index) => {
      const name = index % 2 === 1 && nameOf(linked.find((each) => each.getName() === part) as Named);
      return name ? `[${name}](#${name.toLowerCase()})` : part.replace(/[<[\]*_]/g, '\\$&');
    })
    .join('');
}

function describeProperty(property: TsSymbol, owner: Named): string {
  const declaration = property
    .getDeclarations()
    .find((each) => Node.isPropertySignature(each) || Node.isMethodSignature(each));
  const written = Node.isPropertySignature(declaration) ? declaration.getTypeNode() : declaration;
  const inferred = property.getTypeAtLocation(owner);
  const named = (inferred.getAliasSymbol() ?? inferred.getSymbol())
    ?.getDeclarations()
    .find(Node.isInterfaceDeclaration);
  if (!written && named) types.add(named);
  const type = written
    ? describeType(written)
    : `\`${inferred.getText(owner).replace(/import\([^)]*\)\./g, '')}\``;
  const [shaped] = property.getDeclarations().filter(Node.isPropertyAssignment);
  const comment = declaration
    ? commentOf(declaration)
    : (shaped?.getLeadingCommentRanges().at(-1)?.getText().slice(3, -2).trim() ?? '');
  const cells = [`\`${property.getName()}${property.isOptional() ? '?' : ''}\``, type, comment];
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

function describeNamed(declaration: Named): string[] {
  const type = declaration.getType();
  const isRecord =
    type.isIntersection() ||
    (type.isObject() && !type.isArray() && !type.isTuple() && type.getCallSignatures().length === 0);
  const properties = isRecord ? type.getProperties() : [];
  const body =
    properties.length > 0 || Node.isInterfaceDeclaration(declaration)
      ? [
          '| Key | Type | Meaning |',
          '|---|---|---|',
          ...properties.map((each) => describeProperty(each, declaration)),
        ].join('\n')
      : describeType(declaration.getTypeNodeOrThrow());
  return [`### ${nameOf(declaration)}`, commentOf(declaration), body];
}

const functions = [...exported].flatMap(([name, [declaration]]) => {
  if (!Node.isFunctionDeclaration(declaration)) return [];
  const parameters = declaration.getParameters().map((each) => {
    const isOptions = /Options$/.test(each.getTypeNodeOrThrow().getText());
    return `${isOptions ? 'options' : each.getName()}${each.isOptional() ? '?' : ''}: ${describeType(each.getTypeNodeOrThrow())}`;
  });
  return [
    `### ${name}()`,
    `**${name}**(${parameters.join(', ')}): ${describeType(declaration.getReturnTypeNodeOrThrow())}`,
    commentOf(declaration),
  ];
});
const sections = new Map<string, string[]>();
for (const declaration of types) sections.set(nameOf(declaration), describeNamed(declaration));
const sorted = [...sections.keys()].sort().flatMap((name) => sections.get(name) ?? []);
const page = `${[OPENING, '## Functions', ...functions, '## Types', ...sorted].filter(Boolean).join('\n\n')}\n`;

if (process.argv.includes('--print')) process.stdout.write(page);
else writeFileSync(packagePath('docs/reference.md'), page);
