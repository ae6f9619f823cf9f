/** The items whose names hold one of the script's arguments; with no argument, all of them. */
export function selectedByArguments<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const parts = process.argv.slice(2);
  const selected = items.filter(
    (item) => parts.length === 0 || parts.some((part) => nameOf(item).includes(part)),
  );
  if (selected.length > 0) return selected;
  console.error(
    `Nothing matches ${parts.join(" or ")}. There are: ${items.map(nameOf).join(", ")}`,
  );
  process.exit(2);
}
