import { expect, test } from "vitest";
import { addressOf } from "./address.js";

test("a data folder has one pipe on Windows, whatever its letter case", () => {
  const pipe = addressOf("C:\\Users\\Dev\\.contextmesh", "win32");
  expect(pipe).toMatch(/^\\\\\.\\pipe\\contextmesh-[0-9a-f]+$/);
  expect(addressOf("c:\\users\\dev\\.contextmesh", "win32")).toBe(pipe);
  expect(addressOf("D:\\data", "win32")).not.toBe(pipe);
});

test("a socket's path stays under the limit of macOS, counted in bytes", () => {
  const [one, other] = ["a", "b"].map((name) =>
    addressOf(`/Users/${"é".repeat(50)}/${name}`, "darwin"),
  );
  expect(Buffer.byteLength(one)).toBeLessThan(104);
  expect(one).not.toBe(other);
});
