import type { TranscriptEvent } from "@contextmesh/transcript";
import { idOf } from "./id-of.js";
import type { OpenTask, Turn } from "./open-state.js";
import { link, type Session } from "./session.js";
import { clip } from "./text/wording.js";

const MAX_NAME_CHARACTERS = 100;
const REMEMBERED_PROMPTS = 8;

/** Files a prompt under the open task, or starts a new one if the subject has changed. */
export async function placePrompt(
  session: Session,
  event: TranscriptEvent,
  prompt: { readonly id: string; readonly text: string; readonly mayShift: boolean },
): Promise<void> {
  const { task } = session.state;
  const shifts =
    task &&
    task.latestPrompts.length > 0 &&
    prompt.mayShift &&
    (await session.options.shiftsTask?.(prompt.text, task.latestPrompts));
  const current = task && !shifts ? task : newTask(event, prompt.id, prompt.text);
  const latestPrompts = [...current.latestPrompts, prompt.text].slice(-REMEMBERED_PROMPTS);
  save(session, {
    ...current,
    prompts: current.prompts + 1,
    latestPrompts,
    lastActiveAt: event.at,
  });
  link(session, prompt.id, "same_task", current.promptId);
}

/** The agent called `switch_task`. A task that this very turn opened just takes the name. */
export function nameTask(session: Session, turn: Turn, event: TranscriptEvent, name: string): void {
  const { task } = session.state;
  const named = newTask(event, turn.promptId, name);
  const justOpened = task?.promptId === turn.promptId && turn.changed.length === 0;
  save(
    session,
    justOpened ? { ...task, name: named.name } : { ...named, latestPrompts: [named.name] },
  );
}

export function touchTask(session: Session, at: string): void {
  const { task } = session.state;
  if (task) save(session, { ...task, lastActiveAt: at });
}

function newTask({ id, sessionId, at }: TranscriptEvent, promptId: string, name: string): OpenTask {
  return {
    id: idOf(id, "task"),
    sessionId,
    name: clip(name, MAX_NAME_CHARACTERS),
    startedAt: at,
    lastActiveAt: at,
    promptId,
    prompts: 0,
    latestPrompts: [],
  };
}

function save(session: Session, open: OpenTask): void {
  const { promptId: _promptId, latestPrompts: _latestPrompts, ...task } = open;
  session.state.task = open;
  session.tasks.set(task.id, task);
}
