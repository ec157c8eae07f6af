import "./confetti.css";

const pieces = 36;
/** Steps of an irrational size spread the pieces evenly, with no pattern to see. */
const scatter = (index: number, step: number) => (index * step) % 1;

/** Falls once across the window. Under reduced motion it is never seen, and the result's own lights are the reward. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: pieces }, (_, index) => (
        <i
          key={index}
          style={{ "--across": index / pieces, "--lag": scatter(index, 0.618), "--spin": scatter(index, 0.414) - 0.5 }}
        />
      ))}
    </div>
  );
}
