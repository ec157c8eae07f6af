/** A Sokoban file of small levels, each solved by one push. A level's number is written in its walls, so all differ. */
export function distinctLevels(count, first = 0) {
  const level = (number) => {
    const walls = number.toString(2).padStart(18, "0").replaceAll("0", " ").replaceAll("1", "#");
    const edge = "#".repeat(22);
    return [edge, `# ${walls} #`, `#${" ".repeat(20)}#`, `#@$.${" ".repeat(17)}#`, edge, `Title: Room ${number}`];
  };
  return Array.from({ length: count }, (_, index) => level(first + index).join("\n")).join("\n\n");
}
