#!/usr/bin/env bash
# Does what a newcomer does, on a bare Debian 12: clones the last commit, runs `./run build`, then `./run test`.
# Needs root. A folder given as the argument is kept, and used as it is if it already holds a system.
set -euo pipefail

repository=$(cd "$(dirname "$0")/.." && pwd)
if [[ $# -gt 0 ]]; then
  system=$1
else
  system=$(mktemp --directory --tmpdir=/var/tmp tickhall-fresh.XXXXXX)
  trap 'rm -rf --one-file-system "$system"' EXIT
  chmod 755 "$system"
fi

[[ -f $system/etc/debian_version ]] || debootstrap --variant=minbase bookworm "$system"
rm -rf --one-file-system "$system/tickhall"
git -c safe.directory='*' clone --quiet --no-hardlinks "$repository" "$system/tickhall"

# The new system reaches the network as this one does.
cp /etc/hosts /etc/resolv.conf "$system/etc/"
environment=(HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 CI=1)
if [[ -n ${NODE_EXTRA_CA_CERTS:-} ]]; then
  cp "$NODE_EXTRA_CA_CERTS" "$system/etc/extra-ca.pem"
  environment+=(NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem)
fi

# In namespaces of its own, no mount or process outlives the run.
unshare --pid --fork --kill-child --root="$system" --wd=/tickhall --mount-proc \
  env -i "${environment[@]}" bash -c './run build && ./run test'
