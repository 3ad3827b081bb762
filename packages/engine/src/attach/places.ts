import { existsSync } from "node:fs";
import path from "node:path";
import { CLIENTS, type Client, type Place, type Scope } from "@contextmesh/hooks";
import type { Mesh } from "../mesh.js";

const COMMAND_ENDINGS = process.platform === "win32" ? [".exe", ".cmd"] : [""];

export function placeOf({ env, homeDir }: Mesh, scope: Scope, cwd: string): Place {
  return { scope, env, homeDir, projectDir: repositoryRoot(cwd, homeDir) ?? cwd };
}

/** The folder that tells one install of a client from another. */
export function folderOf(client: Client, place: Place): string {
  return place.scope === "user" ? client.configDir(place) : place.projectDir;
}

/** The clients that have a folder of settings or a command on `PATH`. None is started. */
export function findClients(mesh: Mesh): Client[] {
  const folders = (mesh.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const commands = (name: string): string[] =>
    folders.flatMap((folder) => COMMAND_ENDINGS.map((ending) => path.join(folder, name + ending)));
  return Object.values(CLIENTS).filter((client) =>
    [client.configDir(mesh), ...commands(client.id)].some((file) => existsSync(file)),
  );
}

/** A repository of dotfiles in the home folder is nobody's project. */
function repositoryRoot(folder: string, homeDir: string): string | undefined {
  if (folder === homeDir || folder === path.dirname(folder)) return undefined;
  return existsSync(path.join(folder, ".git"))
    ? folder
    : repositoryRoot(path.dirname(folder), homeDir);
}
