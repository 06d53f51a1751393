// What the oldest browsers that we serve have, by MDN's data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// As in docs/players/playing.md. Chrome is the first with `dvh`, and Firefox with `:has()`.
const OLDEST = { safari_ios: 16, safari: 16, chrome: 108, chrome_android: 108, firefox: 121, firefox_android: 121 };

// A page works as well without these.
const HARMLESS = [
  // For a mouse, or for the flash of a tap.
  /^css\.properties\.(cursor|-webkit-tap-highlight-color)/,
  /^api\.Element\.wheel_event/,
  // Margins, page numbers and page breaks on paper.
  /^css\.(at-rules\.page|properties\.break-after)/,
  // Even lines in a title, and a drop capital.
  /^css\.properties\.(text-wrap|initial-letter)/,
  // A last warning, on pages that save as one types.
  /^api\.Window\.beforeunload_event/,
];

export const feature = (path) => path.split(".").reduce((node, key) => node?.[key], data)?.__compat;

/** The browsers that lack it, even under one of the prefixes. What MDN does not list, none lacks. */
export function lacking(path, prefixes = []) {
  const support = feature(path)?.support;
  if (!support || HARMLESS.some((each) => each.test(path))) return [];
  const has = (browser) => [support[browser]].flat().some((each) =>
    !each.flags && !each.alternative_name && (!each.prefix || prefixes.includes(each.prefix))
    && version(each.version_added) <= OLDEST[browser] && !(version(each.version_removed) <= OLDEST[browser]));
  return Object.keys(OLDEST).filter((browser) => !has(browser)).map((browser) => `${browser} ${OLDEST[browser]}`);
}

const version = (stated) => parseFloat(String(stated).replace("≤", ""));

export function faults(paths, prefixes) {
  return paths.flatMap((path) => {
    const browsers = lacking(path, prefixes);
    return browsers.length ? [`${path} is not in ${browsers.join(", ")}`] : [];
  });
}
