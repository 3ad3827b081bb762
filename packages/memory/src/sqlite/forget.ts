import { type GraphDelta, type GraphNode, isMemoryKind } from "../graph.js";
import { type NodeRow, toNode } from "../node-row.js";
import { planErasure } from "../plan-erasure.js";
import type { CaptureStep } from "../store.js";
import { capturesBy, putCapture } from "./captures.js";
import type { Connection } from "./connection.js";
import { advanceCounter, readCounter } from "./counters.js";
import { listTasks, NODE_COLUMNS } from "./read-graph.js";
import { deleteNode, putNodes, putTask, storedNode, type Writer } from "./write-graph.js";

type Reason = "forgotten" | "echo" | "reworded";

/** Deletes the rows. Their bytes may linger until `purge`. */
export function forgetNodes(writer: Writer, ids: readonly string[]): string[] {
  const { db, projectId } = writer;
  const nodes = [...new Set(ids)].flatMap((id) => storedNode(writer, id) ?? []).map(toNode);
  if (nodes.length === 0) return [];
  for (const { id } of nodes) bury(writer, id, "forgotten");

  const captured = db.all<NodeRow>(
    `SELECT ${NODE_COLUMNS} FROM nodes n
     WHERE n.project_id = ? AND (n.session_id IS NOT NULL OR n.revision IS NULL)`,
    projectId,
  );
  const around = {
    nodes: captured.map(toNode),
    tasks: listTasks(db, projectId, {}),
    captures: capturesBy(db, "project_id", projectId),
  };
  const plan = planErasure(nodes, around, (word, erased) => isKnown(writer, word, erased));
  for (const { id } of plan.erased) bury(writer, id, "echo");
  putNodes(writer, plan.nodes);
  for (const task of plan.tasks) putTask(writer, task);
  for (const { id } of [...plan.nodes, ...plan.tasks]) putTombstone(writer, id, "reworded");
  for (const capture of plan.captures) putCapture(db, projectId, capture);
  advanceCounter(db, "unpurged");
  return [...nodes, ...plan.erased.filter(({ kind }) => isMemoryKind(kind))].map(({ id }) => id);
}

/**
 * A delta and its capture step without what was forgotten. Tombstones hold no words, but a replay
 * that derives a forgotten memory again brings them, and they are erased from the rest of it.
 */
export function withoutForgotten(
  writer: Writer,
  delta: GraphDelta,
  step?: CaptureStep,
): { delta: GraphDelta; step?: CaptureStep } {
  const ids = [...delta.nodes, ...delta.tasks].map(({ id }) => id);
  const reasons = tombstonesOf(writer, [...ids, ...delta.edges.flatMap((e) => [e.from, e.to])]);
  if (reasons.size === 0) return { delta, step };

  const around = {
    nodes: delta.nodes.filter(({ id }) => !reasons.has(id)),
    tasks: delta.tasks.map((task) =>
      reasons.has(task.id) ? { ...task, name: storedName(writer, task.id) ?? task.name } : task,
    ),
    captures: step ? [step] : [],
  };
  const forgotten = delta.nodes.filter(({ id }) => reasons.get(id) === "forgotten");
  const plan = planErasure(forgotten, around, (word) => isKnown(writer, word, []));
  for (const { id } of plan.erased) reasons.set(id, "echo");
  const stays = (id: string): boolean => (reasons.get(id) ?? "reworded") === "reworded";
  return {
    delta: {
      ...delta,
      // The later of two nodes or tasks with one id is the one that is kept.
      nodes: [...around.nodes.filter(({ id }) => stays(id)), ...plan.nodes],
      tasks: [...around.tasks, ...plan.tasks].filter(
        (task, at, all) => at === all.findLastIndex(({ id }) => id === task.id),
      ),
      edges: delta.edges.filter(({ from, to }) => stays(from) && stays(to)),
    },
    step: plan.captures[0] ?? step,
  };
}

export function tombstonesOf(
  { db, projectId }: Omit<Writer, "analyzer">,
  ids: readonly string[],
): Map<string, Reason> {
  const rows = db.all<{ id: string; reason: Reason }>(
    `SELECT id, reason FROM tombstones
     WHERE project_id = ? AND id IN (SELECT value FROM json_each(?))`,
    projectId,
    JSON.stringify(ids),
  );
  return new Map(rows.map(({ id, reason }) => [id, reason]));
}

/** Rewrites the file and empties its log, if anything was forgotten since the last time. */
export async function purge(db: Connection): Promise<void> {
  const unpurged = await db.read(() => readCounter(db, "unpurged"));
  if (!unpurged) return;
  await db.patiently(() => db.database.exec("VACUUM"));
  await db.patiently(() => {
    const { busy } = db.get("PRAGMA wal_checkpoint(TRUNCATE)") as { busy: number };
    if (busy) throw Object.assign(new Error("The log is being read."), { code: "SQLITE_BUSY" });
  });
  await db.write(() =>
    db.run("DELETE FROM counters WHERE name = 'unpurged' AND value = ?", unpurged),
  );
}

function bury(writer: Writer, id: string, reason: Reason): void {
  deleteNode(writer, id);
  putTombstone(writer, id, reason);
}

function putTombstone({ db, projectId }: Writer, id: string, reason: Reason): void {
  db.run("REPLACE INTO tombstones VALUES (?, ?, ?)", projectId, id, reason);
}

function storedName({ db, projectId }: Writer, id: string): string | undefined {
  const sql = "SELECT name FROM tasks WHERE project_id = ? AND id = ?";
  return db.get<{ name: string }>(sql, projectId, id)?.name;
}

/** Whether a memory other than those about to be `erased` holds `word`. Stop words are known. */
function isKnown(writer: Writer, word: string, erased: readonly GraphNode[]): boolean {
  const { db, projectId, analyzer } = writer;
  return analyzer.termsOf({ title: word, text: "", files: [] }).every((term) => {
    const sql = "SELECT frequency FROM terms WHERE project_id = ? AND term = ?";
    const frequency = db.get<{ frequency: number }>(sql, projectId, term)?.frequency ?? 0;
    return frequency > erased.filter((node) => analyzer.termsOf(node).includes(term)).length;
  });
}
