// Names each part of a stylesheet as MDN does.
import { find, parse, walk } from "css-tree";
import { faults } from "./support.js";

const TYPES = ["css.types", "css.types.color", "css.types.image", "css.types.gradient", "css.types.basic-shape", "css.types.easing-function"];
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

/** Each `[line, fault]`. The context is css-tree's, for a selector or a media query alone. */
export function checkStyles(text, context = "stylesheet") {
  const found = [];
  const onParseError = (error) => found.push([error.line, `cannot be read: ${error.message}`]);
  const tree = parse(text, { context, positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    const its = node.type === "Declaration" ? ofDeclaration(node, this.block, this.rule) : faults(ofStructure(node, this));
    found.push(...its.map((fault) => [node.loc.start.line, fault]));
  });
  return found;
}

function ofStructure(node, { rule, atrule }) {
  switch (node.type) {
    case "Atrule":
      return [atrule ? `css.at-rules.${atrule.name}.at_${node.name}` : "", `css.at-rules.${node.name}`, rule ? "css.selectors.nesting" : ""];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A rule for one engine's own part is meant to be dropped by the others.
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    default:
      return [];
  }
}

function ofDeclaration(node, block, rule) {
  const siblings = block?.children.toArray().filter((each) => each.type === "Declaration") ?? [];
  const prefixes = siblings.flatMap((each) => each.property.match(`^(-\\w+-)${node.property}$`)?.[1] ?? []);
  const own = (each) => faults(features(each, rule, prefixes.length), prefixes);
  // A browser drops what it cannot read, and keeps the fallback; but variables are read too late for that.
  const isLate = node.property.startsWith("--") || find(node, (each) => each.name === "var");
  const fallbacks = siblings.slice(0, siblings.indexOf(node)).filter((each) => each.property === node.property);
  return !isLate && fallbacks.some((each) => !own(each).length) ? [] : own(node);
}

function features({ property, value }, rule, isPrefixed) {
  const base = rule ? `css.properties.${property}` : "descriptor";
  const paths = [base];
  walk(value, (node) => {
    // The data does not tell which keywords a prefixed property takes.
    if (node.type === "Identifier" && !isPrefixed) paths.push(`${base}.${node.name}`);
    if (node.type === "Function") paths.push(`${base}.${node.name}`, ...TYPES.map((type) => `${type}.${node.name}`));
    if (node.type === "Function" && node.children.first?.name === "from") paths.push(`css.types.color.${node.name}.relative_syntax`);
    if (node.type === "Dimension") paths.push(`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`);
    if (node.type === "Operator" && node.value.trim() === "/" && property === "content") paths.push(`${base}.alt_text`);
  });
  if (property === "text-decoration" && value.children.size > 1) paths.push(`${base}.includes_color-and-style`);
  return paths;
}
