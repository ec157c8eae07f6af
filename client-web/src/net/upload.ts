import { request } from "./api";

/** The server is the one to cut off a slow line, so this is far below its limit and only ends a dead one. */
const slowestBytesPerMs = 2;
const leastTimeoutMs = 60_000;

export interface Upload {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** Like `fetch`, which cannot tell how much of a body has been sent. */
function sendWithProgress(file: Blob, { signal, onProgress }: Upload, url: string, init: RequestInit) {
  return new Promise<Response>((resolve, reject) => {
    signal.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open("POST", url);
    new Headers(init.headers).forEach((value, name) => {
      xhr.setRequestHeader(name, value);
    });
    xhr.timeout = leastTimeoutMs + file.size / slowestBytesPerMs;
    xhr.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    xhr.onload = () => resolve(new Response(xhr.responseText, { status: xhr.status }));
    xhr.onloadend = reject;
    signal.addEventListener("abort", () => xhr.abort());
    xhr.send(file);
  });
}

/** Without `upload` it is an ordinary request, which is enough for a link or a code. */
export function postFile<Body>(path: string, file: string | Blob, upload?: Upload): Promise<Body> {
  const send = upload && ((url: string, init: RequestInit) => sendWithProgress(new Blob([file]), upload, url, init));
  return request<Body>("POST", path, file, { send });
}
