import type { Mesh } from "@contextmesh/engine";
import type { Command } from "commander";

export function addEmbeddingCommands(_program: Command, _mesh: Mesh): void {}
