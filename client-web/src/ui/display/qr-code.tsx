import { useLoad } from "../../net/load";
import { text } from "../../text";
import "./qr-code.css";

/** What the standard asks for around a code, in modules. */
const quietZone = 4;

async function draw(address: string) {
  const { encode } = await import("uqr");
  const { data, size } = encode(address, { boostEcc: true, border: quietZone });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { address, size, path: modules.join("") };
}

/** Dark on white in any theme, since not every scanner reads the reverse. It keeps its place while it loads. */
export function QrCode({ address }: { address?: string }) {
  const code = useLoad(async () => (address ? draw(address) : undefined), [address]).value;
  if (!code) return <div class="qr-code" />;
  return (
    <svg class="qr-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={text.invite.qr(code.address)}>
      <rect width="100%" height="100%" fill="#fff" />
      <path d={code.path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
