async function read({ server }, path) {
  const response = await fetch(new URL(path, server.url));
  const text = await response.text();
  if (!response.ok) throw new Error(text);
}

export default {
  "GET /healthz": (hall) => read(hall, "/healthz"),
  "GET /readyz": (hall) => read(hall, "/readyz"),
  "GET /metrics": (hall) => read(hall, "/metrics"),
  "GET /address": ({ anybody }) => anybody.get("/address"),
};
