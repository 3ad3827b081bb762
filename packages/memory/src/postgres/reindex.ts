import type { Analyzer } from "../store.js";
import { nodesWhere } from "./read-graph.js";
import { type Server, toJson } from "./server.js";
import { indexColumns } from "./write-graph.js";

const BATCH_MEMORIES = 200;

/** Only ever upwards, or colleagues on two versions would undo each other's work. */
const OUTDATED = `n.analyzer < $1
  AND (n.author = session_user OR NOT row_security_active('contextmesh.nodes'))`;

/** Indexes again what an older analyzer indexed: this role's memories, or all for the owner. */
export async function reindex(server: Server, analyzer: Analyzer): Promise<void> {
  for (;;) {
    const outdated = await server.query<{ projectId: string; id: string }>(
      `SELECT project_id AS "projectId", id FROM contextmesh.nodes n
       WHERE ${OUTDATED} ORDER BY n.analyzer LIMIT ${BATCH_MEMORIES}`,
      [analyzer.version],
    );
    const projectId = outdated[0]?.projectId;
    if (projectId === undefined) return;
    const ids = outdated.filter((row) => row.projectId === projectId).map(({ id }) => id);
    await server.transaction(`project ${projectId}`, async (query) => {
      const memories = await nodesWhere(query, "n.id = ANY ($2)", [projectId, ids]);
      const rows = memories.map((memory) => ({
        id: memory.id,
        ...indexColumns({ projectId, analyzer }, memory),
      }));
      await query(
        `UPDATE contextmesh.nodes n SET (analyzer, length, lexemes) = (r.analyzer, r.length, r.lexemes)
         FROM jsonb_populate_recordset(NULL::contextmesh.nodes, $2) r
         WHERE n.project_id = $1 AND n.id = r.id`,
        [projectId, toJson(rows)],
      );
    });
  }
}
