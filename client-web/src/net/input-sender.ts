import type { InputMessage } from "../protocol/client";
import type { Input } from "./match";
import { socket } from "./socket";

/** More than this, with no answer from the server, is playing blind. */
const mostHeldBack = 8;

/** Numbers a seat's inputs, and sends them or holds them back. Of those held back, all are sent or else none. */
export class InputSender {
  private next = 1;
  private heldBack: InputMessage[] = [];

  get holdsTooMany(): boolean {
    return this.heldBack.length > mostHeldBack;
  }

  numberFrom(first: number): void {
    this.next = first;
  }

  send(match: string, { action, tick, heldBack }: Omit<Input<unknown>, "n">): Input<unknown> {
    const input = { n: this.next++, action: action as InputMessage["action"], tick };
    const message: InputMessage = { type: "input", match, ...input };
    if (heldBack) this.heldBack.push(message);
    else socket.send(message);
    return { ...input, heldBack };
  }

  /** False if there were none. */
  sendHeldBack(): boolean {
    const messages = this.heldBack.splice(0);
    for (const message of messages) socket.send(message);
    return messages.length > 0;
  }

  /** Their numbers are used again. Returns the rest of `pending`. */
  dropHeldBack(pending: Input<unknown>[]): Input<unknown>[] {
    this.next -= this.heldBack.splice(0).length;
    return pending.filter(({ n }) => n < this.next);
  }
}
