#!/bin/sh
# Makes three small packages, named as Slurm's are, in the folder $1.
set -eu
out=$1
mkdir -p "$out"
# Fixed times, so that the same input gives the same bytes.
export SOURCE_DATE_EPOCH=1700000000

# package NAME ARCHITECTURE PATH: a package of one file, whose content is the standard input.
package() {
  root=$(mktemp -d)
  chmod 755 "$root"
  mkdir -p "$root/DEBIAN" "$root$(dirname "$3")"
  cat >"$root$3"
  cat >"$root/DEBIAN/control" <<CONTROL
Package: $1
Version: $SLURM_VERSION-1
Architecture: $2
Maintainer: Example project <packages@example.invalid>
Description: An example package with none of Slurm in it
CONTROL
  dpkg-deb --root-owner-group --build "$root" "$out"
  rm -r "$root"
}

package slurm-smd "$TARGETARCH" /etc/default/slurm <<SETTINGS
OPENMPI_VERSION=$OPENMPI_VERSION
LD_LIBRARY_PATH=$LD_LIBRARY_PATH
SETTINGS
echo "Slurm $SLURM_VERSION for $TARGETARCH" | package slurm-smd-client "$TARGETARCH" /usr/share/slurm/build
echo "The manual of Slurm $SLURM_VERSION" | package slurm-smd-doc all /usr/share/doc/slurm-smd/manual
