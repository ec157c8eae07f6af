# shellcheck shell=bash disable=SC2034
# The Debian packages that each command of ./run needs, and how they are installed.

# shellcheck source=/dev/null
system=$([[ ! -f /etc/os-release ]] || { source /etc/os-release && echo "$ID ${VERSION_ID:-}"; })
# Debian 12 is the oldest that will do, so other systems are told its versions.
case $system in
  "debian 13") boost=1.83 postgresql=17 ;;
  *) boost=1.81 postgresql=15 ;;
esac

build_packages=(
  g++ cmake ninja-build ccache pkg-config nodejs npm
  "libboost$boost-dev" "libboost-url$boost-dev" nlohmann-json3-dev libsqlite3-dev libsodium-dev libicu-dev libuchardet-dev
  libspdlog-dev libfmt-dev libcli11-dev libpugixml-dev prometheus-cpp-dev libpq-dev libnats-dev zlib1g-dev
  libcurl4-openssl-dev libcjose-dev libjansson-dev libssl-dev libarchive-dev
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev chromium-headless-shell sqlite3 openssl python3-websockets)
# The programs themselves are unpacked by unpack_services. These are psql, and what PostgreSQL needs.
service_packages=("postgresql-client-$postgresql" libxml2)
lint_packages=(git clang-tidy-22 clang-tools-22 clang-format-19 shellcheck black flake8 mypy)
bench_packages=(chromium)
deb_packages=(dpkg-dev file)
browser_packages=(firefox-esr webkit2gtk-driver xvfb)
fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
fresh_install_packages=(git debootstrap buildah systemd-container)

as_root() {
  if [[ $EUID -eq 0 ]]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

is_known_system() {
  [[ $system == "debian 12" || $system == "debian 13" ]]
}

is_installed() {
  case $1 in
    # A Node from another source is kept: Debian's npm package would conflict with it.
    nodejs) node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null ;;
    npm | cmake | git | pkg-config) command -v "$1" >/dev/null ;;
    *) [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
  esac
}

install_packages() {
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  if ! is_known_system; then
    echo "This is not Debian 12 or 13, so nothing is installed for you. The build needs your system's equivalents of:" >&2
    echo "  ${missing[*]}" >&2
    return 0
  fi
  echo "About to install with apt-get: ${missing[*]}" >&2
  # One unreachable source among several must not stop an install that does not need it.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# Installing one of these would start it as a service. So the tests and ./run cluster use one that is there already, or
# else Debian's, only unpacked into the folder given.
unpack_services() {
  local folder=$1 program package
  local places=/usr/sbin:/usr/lib/postgresql/$postgresql/bin
  places+=:$folder/usr/bin:$folder/usr/sbin:$folder/usr/lib/postgresql/$postgresql/bin
  for program in caddy nginx nats-server postgres; do
    PATH=$PATH:$places command -v "$program" >/dev/null && continue
    if ! is_known_system; then
      echo "This is not Debian 12 or 13, so nothing is fetched for you. Put $program on the PATH." >&2
      continue
    fi
    package=${program/postgres/postgresql-$postgresql}
    echo "About to unpack Debian's $package into $folder, without installing it." >&2
    mkdir -p "$folder"
    (
      cd "$folder" || exit
      apt-get download -qq "$package" || { as_root apt-get update -qq || true; apt-get download -qq "$package"; }
      dpkg-deb --extract "$package"_*.deb .
      rm -f "$package"_*.deb
    )
  done
}

# Colyseus, which the benchmark compares with, needs a newer Node than Debian has. Failing one on the PATH, this puts
# conda-forge's into the folder given, and that on the PATH.
find_recent_node() {
  local folder=$1
  node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' && return
  if [[ ! -x $folder/bin/node ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "The benchmark needs Node 22 or newer on the PATH, or micromamba to fetch it with." >&2
      return 1
    fi
    echo "About to put conda-forge's Node 24 into $folder." >&2
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge nodejs=24
  fi
  PATH=$folder/bin:$PATH
}
