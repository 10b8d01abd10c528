// A real mosquitto on this computer.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./host.js";
import { eventually } from "./wait.js";

const started = new Set();

export const isOurBroker = (address) => started.has(new URL(address).origin);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The manual's configuration, with this computer's ports and a certificate of its own. */
async function settingsWithTls(folder, port) {
  const [certificate, key] = ["fullchain.pem", "privkey.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=broker";
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"];
  await promisify(execFile)("openssl", [...request.split(" "), ...extensions, "-out", certificate, "-keyout", key]);
  // Started by root, mosquitto becomes another user.
  await chmod(key, 0o644);
  const manual = await readFile(join(ROOT, "docs/reference/hosting.md"), "utf8");
  const [settings, rules] = ["conf", "acl"].map((kind) => manual.match(new RegExp(`\`\`\`${kind}\\n([^\`]*)`))[1]);
  await writeFile(join(folder, "quadcade.acl"), rules);
  return settings
    .replace(/\/etc\/mosquitto(\/certs)?/g, folder)
    .replace("listener 1883", `listener ${await freePort()}`)
    .replace("listener 8084", `listener ${port} 127.0.0.1`);
}

async function plainSettings(port) {
  const listeners = `listener ${await freePort()} 127.0.0.1\nlistener ${port} 127.0.0.1\nprotocol websockets`;
  return `allow_anonymous true\nset_tcp_nodelay true\n${listeners}\n`;
}

/** Starts one, and has the test `t` clear it away. */
export async function startBroker(t, { tls = false } = {}) {
  const [folder, port] = [await mkdtemp(join(tmpdir(), "quadcade-broker-")), await freePort()];
  await chmod(folder, 0o755);
  const settings = tls ? await settingsWithTls(folder, port) : await plainSettings(port);
  await writeFile(join(folder, "conf"), `${settings}socket_domain ipv4\n`);
  const child = spawn("mosquitto", ["-c", join(folder, "conf")], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: "ignore",
  });
  const ended = once(child, "exit");
  const kill = () => child.kill("SIGKILL") && ended;
  t.after(async () => {
    await kill();
    await rm(folder, { recursive: true });
  });
  await eventually(async () => {
    const probe = connect(port, "127.0.0.1");
    await once(probe, "connect");
    probe.destroy();
  });
  const url = `${tls ? "wss" : "ws"}://127.0.0.1:${port}`;
  started.add(url);
  return { url, host: `127.0.0.1:${port}`, certificate: join(folder, "fullchain.pem"), kill };
}
