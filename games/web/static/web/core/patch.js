// Applies the stream's JSON Patches (RFC 6902), which use only `add`, `remove` and `replace`.

/** Returns a new document, and leaves the given one as it is. */
export function patched(document, operations) {
  const copy = JSON.parse(JSON.stringify(document));
  for (const { op, path, value } of operations) {
    const steps = path.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = steps.pop();
    const parent = steps.slice(1).reduce((within, step) => within[step], copy);
    if (Array.isArray(parent)) {
      const place = last === "-" ? parent.length : Number(last);
      parent.splice(place, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return copy;
}
