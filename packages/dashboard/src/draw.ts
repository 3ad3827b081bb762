import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { Markup } from "./html.js";

/** Draws a chart as inline SVG. Its colours are the page's variables, so it follows the theme. */
export function draw(label: string, options: PlotOptions): Markup {
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = plot({ document, className: "plot", ...options });
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  return new Markup(svg.outerHTML);
}
