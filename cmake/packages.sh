# Sourced by ./run and .ci/run: what they need, by Debian 12's names, and how to get it.

readonly -a build_packages=(g++ cmake make qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
  nlohmann-json3-dev zlib1g-dev pkgconf libcmark-dev libgumbo-dev libyaml-cpp-dev libzip-dev
  libuchardet-dev libqpdf-dev librsvg2-dev libgraphviz-dev libcsv-dev
  fonts-liberation qt6-l10n-tools qt6-translations-l10n fonts-wqy-microhei bootstrap-icons)
readonly -a test_packages=(libgtest-dev libgmock-dev git libvisio-tools poppler-utils)
readonly -a lint_packages=(ccache jq clang-16 clang-format-16 clang-tidy-16 libclang-rt-16-dev)

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Installs those of the named packages that are missing.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt, so nothing is installed for you. Elbowroom needs a C++20 compiler," >&2
    echo "CMake 3.25 and Qt 6.4 or later. In full, by Debian's names: $*" >&2
    return
  fi
  local package
  local -a missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
    "${missing[@]}" >&2
}
