import { expect } from "@playwright/test";
import type { Socket } from "./socket";

/** Checks an HTTP refusal, and returns its message. */
export async function expectRefusal(request, status: number, code: string) {
  const answer = await request;
  expect({ status: answer.status, code: answer.body?.error?.code }, answer.text).toEqual({ status, code });
  expect(answer.body.error.message).not.toBe("");
  return answer.body.error.message;
}

/** Checks a socket's next error, and returns its message. */
export async function expectError(socket: Socket, code: string, fields = {}) {
  const error = await socket.next("error");
  expect(error, JSON.stringify(error)).toMatchObject({ code, ...fields });
  expect(error.message).not.toBe("");
  return error.message;
}
