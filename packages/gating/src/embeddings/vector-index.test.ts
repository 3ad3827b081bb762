import { expect, test } from "vitest";
import { newVectorIndex, packVector } from "./index.js";

function unitVector(seed: number, dimensions = 384) {
  const vector = Float32Array.from({ length: dimensions }, (_, at) =>
    Math.sin(seed * (at + 1) ** 2),
  );
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
const dot = (a: Float32Array, b: Float32Array) =>
  a.reduce((sum, x, at) => sum + x * (b[at] ?? 0), 0);

test.each([384, 385])("keeps cosines in %i dimensions to within 0.005", (dimensions) => {
  const index = newVectorIndex();
  const query = unitVector(0.5, dimensions);
  for (let seed = 1; seed <= 50; seed++) {
    const vector = unitVector(seed, dimensions);
    index.set("id", packVector(vector), 0);
    expect(index.similarity(query, "id")).toBeCloseTo(dot(query, vector), 2);
  }
});

test("finds the nearest vectors, of those from before a time", () => {
  const index = newVectorIndex();
  for (let seed = 1; seed <= 50; seed++) index.set(`v${seed}`, packVector(unitVector(seed)), seed);
  const nearest = (beforeMs?: number) =>
    index.nearest(unitVector(20), 3, beforeMs).map(({ id }) => id);
  expect(nearest()).toEqual(["v20", expect.any(String), expect.any(String)]);
  expect(nearest(20)).not.toContain("v20");
  expect(nearest(1)).toEqual([]);
});

test("finds in a large index what comparing every vector finds", () => {
  const index = newVectorIndex();
  const ids = Array.from({ length: 5000 }, (_, seed) => {
    index.set(`v${seed}`, packVector(unitVector(seed + 1)), 0);
    return `v${seed}`;
  });
  for (const seeds of [
    [7, 2500, 4999],
    [1, 1234, 3000],
  ]) {
    const parts = seeds.map((seed) => unitVector(seed));
    const query = parts[0].map((x, at) => (x + parts[1][at] + parts[2][at]) / Math.sqrt(3));
    const all = ids.map((id) => ({ id, similarity: index.similarity(query, id) }));
    const exact = all.sort((a, b) => b.similarity - a.similarity).slice(0, 3);
    expect(index.nearest(query, 3)).toEqual(exact);
  }
});
