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
