/** Steps of sets/sessions.txt as the lines of each client's log. `stamp` gives the next time. */
export const LOG_WRITERS = { claude: claudeLines, codex: codexLines };

function claudeLines(steps, { sessionId, cwd, stamp }) {
  let serial = 0;
  const line = (type, message) => {
    const uuid = `${sessionId}-${serial++}`;
    return { type, uuid, sessionId, cwd, timestamp: stamp(), message };
  };
  const response = (block) =>
    line("assistant", { id: `${sessionId}-m${serial}`, model: "scripted", content: [block] });
  const tool = (name, input, content, failed) => [
    response({ type: "tool_use", id: "call", name, input }),
    line("user", {
      content: [{ type: "tool_result", tool_use_id: "call", content, is_error: failed }],
    }),
  ];
  return steps.flatMap(({ mark, text }) => {
    const [command, output] = text.split(" => ");
    if (mark === "U") return line("user", { content: text });
    if (mark === "A") return response({ type: "text", text });
    if (mark[0] === "$") return tool("Bash", { command }, output, mark === "$!");
    return tool(mark === "E" ? "Edit" : "Read", { file_path: `${cwd}/${text}` }, "ok");
  });
}

function codexLines(steps, { sessionId, cwd, stamp }) {
  const line = (type, payload) => ({ timestamp: stamp(), type, payload });
  const item = (fields) =>
    line("event_msg", { type: "item_completed", item: { id: "item", ...fields } });
  const header = line("session_meta", { id: sessionId, cwd, history_mode: "paginated" });
  const lines = steps.map(({ mark, text }) => {
    const [command, output] = text.split(" => ");
    const content = [{ type: "text", text }];
    if (mark === "U") return item({ type: "UserMessage", content });
    if (mark === "A") return line("response_item", { type: "message", role: "assistant", content });
    if (mark === "E") return item({ type: "FileChange", changes: { [`${cwd}/${text}`]: {} } });
    const run =
      mark === "R"
        ? { command: ["cat", text], parsed_cmd: [{ type: "read", path: text }] }
        : { command: ["bash", "-lc", command], aggregated_output: output };
    return item({ type: "CommandExecution", exit_code: Number(mark === "$!"), ...run });
  });
  return [header, ...lines];
}
