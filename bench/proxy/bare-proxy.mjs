// The least that a Node proxy can do, as a yardstick for measure.mjs.
import http from "node:http";

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((request, response) => {
  const { method, url, headers } = request;
  const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  request.pipe(http.request(process.argv[2] + url, { method, headers, agent }, relay));
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
