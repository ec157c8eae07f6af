import { text } from "../../text";
import { usePageTitle } from "../../ui/navigation/router";
import { rankingText } from "./text";

/** The manual's rules of ranking in short, since a server has no manual to link to. */
export function RankingPage() {
  usePageTitle(text.result.rules);
  return (
    <div class="page">
      <h1>{text.result.rules}</h1>
      {Object.entries(rankingText).map(([id, { heading, paragraphs }]) => (
        <section key={id} class="card stack">
          <h2>{heading}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
    </div>
  );
}
