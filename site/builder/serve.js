// Serves a folder on 127.0.0.1. Run as a program, it serves dist/.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { root } from "./go.js";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".txt": "text/plain", ".zip": "application/zip" };

/**
 * Only a path's last part counts, so the folder is served under every sub-path and nothing outside it is.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{server: import("node:http").Server, address: string}>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "/").split("?")[0];
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const content = await readFile(join(folder, name)).catch(() => null);
    response.writeHead(content ? 200 : 404, { "content-type": types[extname(name)] ?? "text/plain" }).end(content ?? "Not found");
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ server, address: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/` });
    });
  });
}

if (process.argv[1] === import.meta.filename) {
  const dist = join(root, "dist");
  // If the usual port is taken, any free one will do.
  const { address } = await serve(dist, Number(process.env.PORT ?? 8080)).catch(() => serve(dist, 0));
  console.log(`gpscope is at ${address} (Ctrl-C stops it)`);
}
