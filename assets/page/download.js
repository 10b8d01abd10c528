// Fetches the wasm as plain bytes, so that the host's MIME type doesn't matter.

import { showProgress } from "./cover.js";

/** The site builder writes in the real size: Content-Length counts compressed bytes. */
const WASM_BYTES = Number("{{wasm-bytes}}");

/** @returns {Promise<ArrayBuffer>} */
export async function downloadWasm() {
  const response = await fetch("quadcade.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    received += chunk.value.length;
    showProgress(received / WASM_BYTES);
  }
  return new Blob(chunks).arrayBuffer();
}
