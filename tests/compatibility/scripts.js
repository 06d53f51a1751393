// Scripts have no types, so a member counts as too new only if it is so on everything that has one.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { checkStyles } from "./stylesheets.js";
import { data, faults, feature, lacking } from "./support.js";

const STYLES_IN = { matchMedia: "mediaQueryList", querySelector: "selectorList", querySelectorAll: "selectorList", closest: "selectorList", matches: "selectorList" };

/** Each member's name, and its paths in the data. An event is a member that ends in `_event`. */
const owners = new Map();
for (const [root, interfaces] of [["api", data.api], ["javascript.builtins", data.javascript.builtins]]) {
  for (const [name, members] of Object.entries(interfaces)) {
    for (const member of Object.keys(members)) {
      const path = `${root}.${name}.${member}`;
      if (feature(path)) owners.set(member, [...(owners.get(member) ?? []), path]);
    }
  }
}

function member(name) {
  const paths = owners.get(name) ?? [];
  return paths.every((path) => lacking(path).length) ? paths.slice(0, 1) : [];
}

const global = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

function nodesOf(text) {
  const nodes = [];
  // All of ES2022's syntax is there, but for static blocks.
  full(parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true }), (node, _, type) => nodes.push([node, type]));
  return nodes;
}

/** The members that a script gives its own objects. Those of an unreadable one do not matter. */
export function ownMembers(text) {
  try {
    return nodesOf(text).flatMap(([node]) => node.key?.name ?? (node.left?.object?.type === "ThisExpression" ? node.left.property.name : []));
  } catch {
    return [];
  }
}

/** Yields `[line, fault]`. */
export function* checkScript(text, ours) {
  let nodes;
  try {
    nodes = nodesOf(text);
  } catch (error) {
    return yield [error.loc.line, `is not ES2022: ${error.message}`];
  }
  const declared = new Set(nodes.flatMap(([node, type]) => namesDeclared(node, type)));
  for (const [node] of nodes) {
    for (const fault of [...faults(features(node, declared, ours)), ...ofStyles(node)]) yield [node.loc.start.line, fault];
  }
}

function namesDeclared(node, type) {
  if (type === "VariablePattern") return [node.name];
  if (node.type === "ImportDeclaration") return node.specifiers.map((each) => each.local.name);
  return [];
}

function features(node, declared, ours) {
  if (node.type === "Identifier") return declared.has(node.name) ? [] : global(node.name);
  if (node.type === "StaticBlock") return ["javascript.classes.static.initialization_blocks"];
  if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) return ["javascript.regular_expressions.lookbehind_assertion"];
  if (called(node) === "addEventListener") return member(`${node.arguments[0].value}_event`);
  if (node.type !== "MemberExpression" || node.computed || node.object.property?.name === "dataset") return [];
  const [holder, name] = [node.object.name, node.property.name];
  const capital = holder?.replace(/^./, (first) => first.toUpperCase());
  const exact = [`api.${holder}.${name}_static`, `javascript.builtins.${holder}.${name}`, `api.${capital}.${name}`];
  const known = !declared.has(holder) && exact.find(feature);
  if (known) return [known];
  return ours.has(name) ? [] : member(name);
}

const called = (node) => node.type === "CallExpression" && (node.callee.property ?? node.callee).name;

function ofStyles(node) {
  const context = Object.hasOwn(STYLES_IN, called(node)) && STYLES_IN[called(node)];
  const text = context && node.arguments[0]?.value;
  return text ? [...checkStyles(text, context)].map(([, fault]) => fault) : [];
}
