import type { SkippedLevel } from "../../../protocol/http";
import { wordMessage } from "../../../text/from-server";
import { sokobanText } from "../text";

const words = sokobanText.skipped;

export function Skipped({ skipped, open }: { skipped: SkippedLevel[]; open?: boolean }) {
  if (skipped.length === 0) return null;
  return (
    <details class="sokoban-skipped" open={open}>
      <summary>{words.count(skipped.length)}</summary>
      <table aria-label={words.count(skipped.length)}>
        <thead>
          <tr>
            <th scope="col">{words.position}</th>
            <th scope="col">{words.line}</th>
            <th scope="col">{words.reason}</th>
          </tr>
        </thead>
        <tbody>
          {skipped.map(({ position, line, reason, ...message }) => (
            <tr key={position}>
              <td>{position}</td>
              <td>{line}</td>
              <td>{wordMessage(message) ?? reason}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
