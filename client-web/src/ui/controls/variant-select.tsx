import type { Variant } from "../../games/game";

interface Props {
  label: string;
  variants: Variant[];
  current: string;
  onChoose(id: string): void;
}

/** A choice among more variants than fit in a row of tabs. */
export function VariantSelect({ label, variants, current, onChoose }: Props) {
  const options = (group?: string) =>
    variants
      .filter((variant) => variant.group === group)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  const groups = [...new Set(variants.map(({ group }) => group))];
  return (
    <select class="input" aria-label={label} value={current} onChange={(event) => onChoose(event.currentTarget.value)}>
      {groups.map((group) =>
        group === undefined ? (
          options()
        ) : (
          <optgroup key={group} label={group}>
            {options(group)}
          </optgroup>
        ),
      )}
    </select>
  );
}
