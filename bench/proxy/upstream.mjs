// A Messages API on loopback for measure.mjs. `?ms=N` streams for that long; otherwise it is instant.
import http from "node:http";

const event = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
const DELTA = event({ type: "content_block_delta", index: 0, delta: { text: "word ".repeat(40) } });
const END =
  event({ type: "message_delta", usage: { output_tokens: 500 } }) + event({ type: "message_stop" });
const DELTA_EVERY_MS = 50;

let calls = 0;
const server = http.createServer((request, response) => {
  request.resume().on("end", () => {
    const message = { id: `msg_${++calls}`, usage: { input_tokens: 1000 } };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(event({ type: "message_start", message }));
    const durationMs = Number(request.url.split("ms=")[1] ?? 0);
    if (!durationMs) return response.end(DELTA.repeat(20) + END);
    const timer = setInterval(() => response.write(DELTA.repeat(5)), DELTA_EVERY_MS);
    setTimeout(() => {
      clearInterval(timer);
      response.end(END);
    }, durationMs);
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
