/** Finds text keys in TypeScript, by tracing each argument of `text` back to literals and literal types. */
import { relative } from "node:path";

import ts from "typescript";

import { ANY, type Reference } from "./reference.ts";

/** The functions whose first argument is a key. Those that wrap them, such as `tr`, are found by tracing. */
const TAKE_A_KEY = ["text", "foundryKey"];
/** These accept a key that has no string. */
const OPTIONAL = ["findText", "hasText"];
const LOOPS = ["map", "flatMap", "forEach"];
/** How many calls a key is followed through. It also ends the tracing of a recursive function. */
const MOST_CALLS = 4;

/** The value of an expression or, with `element`, any element of that value. */
interface Unknown {
  node: ts.Expression;
  element?: boolean;
}
type Part = string | Unknown;
interface Call {
  node: ts.Node;
  args: Unknown[];
}

function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  return `${relative(".", file.fileName)}:${line + 1}`;
}

/** The list that `callback` is applied to, as in `list.map(callback)`. */
function listLoopedBy(callback: ts.Node): ts.Expression | undefined {
  const { parent } = callback;
  if (!ts.isCallExpression(parent) || parent.arguments[0] !== callback) return undefined;
  const method = parent.expression;
  return ts.isPropertyAccessExpression(method) && LOOPS.includes(method.name.text) ? method.expression : undefined;
}

const nameOf = (fn: ts.Node): string => ts.getNameOfDeclaration(fn as ts.Declaration)?.getText() ?? "";

class Tracer {
  readonly references: Reference[] = [];
  readonly #calls = new Map<ts.Node, Call[]>();
  readonly #lists: ts.ArrayLiteralExpression[] = [];
  readonly #strings: ts.Expression[] = [];

  constructor(readonly checker: ts.TypeChecker) {}

  index(node: ts.Node): void {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) this.#strings.push(node);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const args = [...(node.arguments ?? [])].map((argument) => ({ node: argument }));
      this.#addCall(node.expression, { node, args });
      // A function that is handed on may be called with anything.
      const handedOn = args.filter(({ node: one }) => ts.isIdentifier(one) && !listLoopedBy(one));
      for (const one of handedOn) this.#addCall(one.node, { node, args: [] });
    }
    if (ts.isArrayLiteralExpression(node)) this.#lists.push(node);
    const list = node.parent && listLoopedBy(node);
    if (list) this.#addCall(node, { node, args: [{ node: list, element: true }] });
    ts.forEachChild(node, (child) => this.index(child));
  }

  traceAll(): void {
    for (const [fn, calls] of this.#calls) {
      if (!TAKE_A_KEY.includes(nameOf(fn)) || !/\/(text|i18n)\.ts$/.test(fn.getSourceFile().fileName)) continue;
      for (const { node, args } of calls) this.#trace(args.slice(0, 1), node, true, MOST_CALLS);
    }
    // A list may be a group followed by its members, as a setting's choices are.
    for (const node of this.#lists) {
      const [group] = node.elements;
      const isFlat = node.elements.every((one) => ts.isStringLiteral(one) || ts.isSpreadElement(one));
      if (!group || !ts.isStringLiteral(group) || !isFlat) continue;
      this.#trace([`${group.text}.`, { node, element: true }], node, false, 0);
    }
    // A key may also reach `text` through a record or a property, which tracing does not follow.
    for (const node of this.#strings) {
      const fixed = ts.isTemplateExpression(node) ? [node.head, ...node.templateSpans.map((span) => span.literal)] : [];
      const written = ts.isStringLiteralLike(node) ? node.text : fixed.map(({ text }) => text).join("");
      if (/^\w*\.[\w.-]*$/.test(written)) this.#trace([{ node }], node, false, 1);
    }
  }

  #addCall(callee: ts.Node, call: Call): void {
    const fn = this.#functionOf(callee);
    if (!fn) return;
    if (!this.#calls.has(fn)) this.#calls.set(fn, []);
    this.#calls.get(fn)?.push(call);
  }

  #declarationOf(node: ts.Node): ts.Declaration | undefined {
    const symbol = this.checker.getSymbolAtLocation(node);
    const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isImported ? this.checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  /** Methods of other objects are left out: finding them would take a full type check. */
  #functionOf(node: ts.Node | undefined): ts.Node | undefined {
    if (!node || ts.isFunctionLike(node)) return node;
    if (ts.isExpressionWithTypeArguments(node)) return this.#functionOf(node.expression);
    if (ts.isVariableDeclaration(node)) return this.#functionOf(node.initializer);
    if (ts.isClassDeclaration(node)) return node.members.find(ts.isConstructorDeclaration);
    const isOwnMethod = ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;
    return ts.isIdentifier(node) || isOwnMethod ? this.#functionOf(this.#declarationOf(node)) : undefined;
  }

  #literalsOf({ node, element }: Unknown): Part[][] | undefined {
    const whole = this.checker.getTypeAtLocation(node);
    const type = element ? whole.getNumberIndexType() : whole;
    if (!type) return undefined;
    const present = this.checker.getNonNullableType(this.checker.getBaseConstraintOfType(type) ?? type);
    const members = present.isUnion() ? present.types : [present];
    return members.every((one) => one.isStringLiteral()) ? members.map(({ value }) => [value]) : undefined;
  }

  /** What an expression may be, one step nearer to literals. Gives nothing for a parameter of a wide type. */
  #alternatives(part: Unknown): Part[][] | undefined {
    const { node, element } = part;
    const either = (...nodes: ts.Expression[]): Part[][] => nodes.map((one) => [{ node: one, element }]);
    if (ts.isStringLiteralLike(node)) return [[node.text]];
    if (ts.isParenthesizedExpression(node)) return either(node.expression);
    if (ts.isConditionalExpression(node)) return either(node.whenTrue, node.whenFalse);
    if (ts.isTemplateExpression(node)) {
      const rest = node.templateSpans.flatMap((span) => [{ node: span.expression }, span.literal.text]);
      return [[node.head.text, ...rest]];
    }
    if (element && ts.isArrayLiteralExpression(node)) {
      return node.elements.map((one) => [ts.isSpreadElement(one) ? { node: one.expression, element } : { node: one }]);
    }
    const literals = this.#literalsOf(part);
    if (literals) return literals;
    if (this.#parameterOf(part)) return undefined;
    const variable = ts.isIdentifier(node) ? this.#declarationOf(node) : undefined;
    const isConstant = variable && ts.isVariableDeclaration(variable) && variable.parent.flags & ts.NodeFlags.Const;
    return isConstant && variable.initializer ? either(variable.initializer) : [[ANY]];
  }

  #parameterOf(part: Part): ts.ParameterDeclaration | undefined {
    const declaration = typeof part !== "string" && ts.isIdentifier(part.node) && this.#declarationOf(part.node);
    return declaration && ts.isParameter(declaration) && this.#calls.has(declaration.parent) ? declaration : undefined;
  }

  #trace(parts: Part[], site: ts.Node, required: boolean, callsLeft: number): void {
    for (const [index, part] of parts.entries()) {
      const alternatives = typeof part === "string" ? undefined : this.#alternatives(part);
      if (!alternatives) continue;
      for (const one of alternatives) this.#trace(parts.toSpliced(index, 1, ...one), site, required, callsLeft);
      return;
    }
    // Only parameters are left. Those of one function are replaced together, so that two calls are never mixed.
    const functions = parts.flatMap((part) => this.#parameterOf(part)?.parent ?? []);
    const [innermost] = functions.sort((a, b) => b.pos - a.pos);
    if (!innermost || callsLeft === 0) {
      const key = parts.map((part) => (typeof part === "string" ? part : ANY)).join("");
      // A type that includes `none` is usually checked for it first, in a way that the compiler does not follow.
      this.references.push({ key, where: placeOf(site), required: required && !parts.slice(1).includes("none") });
      return;
    }
    for (const call of this.#calls.get(innermost) ?? []) {
      const given = parts.map((part) => this.#argumentFor(part, innermost, call));
      const place = ts.isArrowFunction(call.node) ? site : call.node;
      this.#trace(given, place, required && !OPTIONAL.includes(nameOf(innermost)), callsLeft - 1);
    }
  }

  #argumentFor(part: Part, fn: ts.SignatureDeclaration, call: Call): Part {
    const parameter = this.#parameterOf(part);
    if (typeof part === "string" || parameter?.parent !== fn) return part;
    const argument = call.args[fn.parameters.indexOf(parameter)] ?? { node: parameter.initializer, element: false };
    if (!argument.node || parameter.dotDotDotToken || (argument.element && part.element)) return ANY;
    return { node: argument.node, element: part.element || argument.element };
  }
}

/** Packages' types are not loaded: no key comes from them, and they would take most of the time. */
export function keysInCode(files: string[]): Reference[] {
  const options: ts.CompilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
    strict: true,
  };
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.resolveModuleNameLiterals = (names, from) =>
    names.map(({ text }) =>
      text.startsWith(".") ? ts.resolveModuleName(text, from, options, host) : { resolvedModule: undefined },
    );
  const program = ts.createProgram(files, options, host);
  const tracer = new Tracer(program.getTypeChecker());
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) tracer.index(file);
  tracer.traceAll();
  return tracer.references;
}
