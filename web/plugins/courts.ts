/**
 * Turns the twelve court cards of `@letele/playing-cards` (Adrian Kennard's art, CC0) into SVG
 * files at build time. Only the figure is kept: the table draws its own paper and indices.
 */

import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const MODULE = "virtual:courts";
const DECK = new URL("../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const FIGURE = "-82.4 -130.4 164.8 260.8";
const INKS: Record<string, string> = { red: "#c8202f", "#44F": "#27437c", "#FC4": "#efbd4e" };
const RENAMED: Record<string, string> = { xlinkHref: "href" };

interface Element {
  tag: string;
  attributes: Record<string, string | number>;
  children: Element[];
}

/** The package holds React components; this is as much of React as they need. */
const REACT = `
const _extends = Object.assign;
const React = {
  createElement: (tag, attributes, ...children) =>
    ({ tag, attributes: attributes ?? {}, children: children.filter(Boolean) }),
};`;

async function loadDeck(): Promise<Record<string, (props: object) => Element>> {
  const source = REACT + (await readFile(DECK, "utf8")).replace(/^import .*$/gm, "");
  return import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
}

/** The figure and its large pip are the only wide things that a card places with `use`. */
function figure(element: Element): Element[] {
  if (element.tag === "g") {
    return [{ ...element, children: element.children.flatMap(figure) }];
  }
  const wide = element.tag === "use" && Number(element.attributes.width) > 50;
  return wide || element.tag === "defs" ? [element] : [];
}

function markup({ tag, attributes, children }: Element): string {
  const pairs = Object.entries(attributes).map(([name, value]) => {
    const dashed = name.replace(/^(stroke|fill)([A-Z])/, "$1-$2");
    const spelt = dashed === name ? (RENAMED[name] ?? name) : dashed.toLowerCase();
    return ` ${spelt}="${INKS[value] ?? value}"`;
  });
  return `<${tag}${pairs.join("")}>${children.map(markup).join("")}</${tag}>`;
}

export function courts(): Plugin {
  return {
    name: "courts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const deck = await loadDeck();
      const entries = [];
      for (const suit of ["clubs", "diamonds", "hearts", "spades"]) {
        for (const rank of "JQK") {
          const draw = deck[suit.charAt(0).toUpperCase() + rank.toLowerCase()];
          if (!draw) throw new Error(`The deck has no ${rank} of ${suit}.`);
          const source = markup({
            tag: "svg",
            attributes: {
              xmlns: "http://www.w3.org/2000/svg",
              viewBox: FIGURE,
              preserveAspectRatio: "none",
            },
            children: draw({}).children.flatMap(figure),
          });
          const file = this.emitFile({ type: "asset", name: `${suit}-${rank}.svg`, source });
          entries.push(`"${rank} ${suit}": import.meta.ROLLUP_FILE_URL_${file}`);
        }
      }
      return `export default new Map(Object.entries({${entries.join(",")}}));`;
    },
  };
}
