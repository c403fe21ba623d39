# Sourced by the other scripts. Sets $root and $venv, and offers `install FILE...`.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${BANANAMOTH_VENV:-$root/.venv}
export PYTHONPATH=$root${PYTHONPATH:+:$PYTHONPATH}

# Installs each requirements file into the virtual environment, unless it has been as it now stands.
install() {
  local file
  for file in "$@"; do
    cmp -s "$root/$file" "$venv/installed-$file" && continue
    mkdir -p "$venv"
    (
      # Two scripts that start together take turns.
      if command -v flock >/dev/null; then flock 9; fi
      cmp -s "$root/$file" "$venv/installed-$file" && exit
      echo "bananamoth: installing $file into $venv" >&2
      [ -x "$venv/bin/pip" ] || make_venv
      "$venv/bin/python" -m pip install --quiet --requirement "$root/$file" >"$venv/pip.log" 2>&1 ||
        { cat "$venv/pip.log" >&2; exit 1; }
      cp "$root/$file" "$venv/installed-$file"
    ) 9>"$venv/install.lock"
  done
}

make_venv() {
  local python=${PYTHON:-python3}
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    { echo "bananamoth: needs Python 3.11 or later; name one in the variable PYTHON" >&2; exit 1; }
  "$python" -m venv "$venv"
  # An older pip takes twice as long. If this fails, the next install shows why.
  "$venv/bin/python" -m pip install --quiet 'pip>=25' >/dev/null 2>&1 || true
}
