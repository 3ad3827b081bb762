// @contextmesh/repomap as an editor plugin uses it: one index for the workspace, fed with unsaved
// text, answering an outline view, a "find callers" command and a chat panel.
//
//   node examples/editor-plugin/index.mjs
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { openRepoIndex } from "@contextmesh/repomap";

async function activate({ workspace, storage }) {
  const index = await openRepoIndex({ root: workspace, cache: storage });
  await index.refresh();
  return {
    onDidChange: (file, text) => index.update([{ path: file, text }]),
    onDidSaveOrClose: (file) => index.update([{ path: file }]),
    // A pull or a build may have changed files while the window was in the background.
    onDidFocus: () => index.refresh(),
    outline: async (file) => (await index.symbols(file)).map(({ signature }) => signature),
    async callersOf(symbol) {
      const graph = await index.graph();
      return graph
        .filterInEdges(symbol, (_, { kind }) => kind === "calls")
        .map((edge) => graph.source(edge));
    },
    contextFor: async (question) => (await index.map({ query: question, budgetTokens: 500 })).text,
    deactivate: () => index.close(),
  };
}

const scratch = await mkdtemp(path.join(tmpdir(), "editor-plugin-"));
try {
  const workspace = path.join(scratch, "workspace");
  const cart = path.join(workspace, "cart.ts");
  await mkdir(workspace);
  await writeFile(
    path.join(workspace, "tax.ts"),
    "export function vatRate(): number {\n  return 0.19;\n}\n",
  );
  await writeFile(cart, "export class Cart {}\n");
  const plugin = await activate({ workspace, storage: path.join(scratch, "storage") });

  // The user types a method, and has not saved.
  await plugin.onDidChange(
    cart,
    `import { vatRate } from "./tax";
export class Cart {
  total(net: number): number {
    return net * (1 + vatRate());
  }
}`,
  );
  assert.deepEqual(await plugin.outline(cart), ["class Cart", "total(net: number): number"]);
  assert.deepEqual(await plugin.callersOf("tax.ts#vatRate"), ["cart.ts#Cart.total"]);
  const context = await plugin.contextFor("Who uses vatRate?");
  assert.match(context, /Called by: Cart\.total \(cart\.ts:4\)/);
  console.log(context);

  // The user closes the tab without saving.
  await plugin.onDidSaveOrClose(cart);
  assert.deepEqual(await plugin.callersOf("tax.ts#vatRate"), []);
  await plugin.deactivate();
} finally {
  await rm(scratch, { recursive: true });
}
