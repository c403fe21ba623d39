/** Calls `callback` at each tap, click or key: browsers allow some things only then. */
export function onActivation(callback) {
  for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, callback);
}
