import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkBody, protocolFolder } from "./protocol";

export const readOpenApi = () => JSON.parse(readFileSync(join(protocolFolder, "openapi.json"), "utf8"));

const { paths, components, security } = readOpenApi();

/** Follows a reference to one of the components. A description beside it takes the place of the component's. */
function resolve({ $ref, ...own }) {
  if (!$ref) return own;
  const [, , kind, name] = $ref.split("/");
  return { ...components[kind][name], ...own };
}

export const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
    parameters: (operation.parameters ?? []).map(resolve),
    security: operation.security ?? security,
    responses: operation.responses,
  })),
);

const anyRoute = components.responses.AnyRoute;

/** What the file's introduction says of requests that are no operation. */
function strayResponses(path: string) {
  const known = operations.some(({ pattern }) => pattern.test(path));
  const [status, code] = known ? [405, "method_not_allowed"] : [404, "not_found"];
  return { [status]: { ...anyRoute, description: `\`${code}\`` }, default: anyRoute };
}

/** Throws unless the answer's status, type, body and error code are as documented. Pages are let through. */
export function checkAnswer(method: string, target: string, { status, headers, text }) {
  const [path, query] = target.split("?");
  const operation = operations.find((known) => known.method === method && known.pattern.test(path));
  if (method === "HEAD" || (!operation && !path.startsWith("/api/"))) return;
  const undocumented = (what) => new Error(`openapi.json lacks ${what} for ${method} ${path}: ${text.slice(0, 300)}`);

  const responses = operation?.responses ?? strayResponses(path);
  const listed = responses[status];
  if (!listed && status < 400) throw undocumented(`the status ${status}`);
  for (const name of new URLSearchParams(status < 400 ? query : "").keys()) {
    if (!operation.parameters.some((known) => known.name === name)) throw undocumented(`the query ${name}`);
  }

  const { content, description } = resolve(listed ?? responses.default);
  if (!content && text === "") return;
  const type = headers["content-type"]?.split(";")[0];
  if (!content?.[type]) throw undocumented(`the type ${type} with ${status}`);
  if (type !== "application/json") return;

  const body = JSON.parse(text);
  checkBody(content[type].schema.$ref.split("/").at(-1), body);
  if (status < 400) return;
  const wanted = `${listed ? "" : `${status} `}\`${body.error.code}\``;
  if (!description.includes(wanted)) throw undocumented(`the error ${status} ${body.error.code}`);
}
