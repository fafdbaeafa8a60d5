#!/bin/sh
# Installs everything that `make apk` and `make test` need, on Debian 12. Run it as root.
set -eu

tools=${ANDROID_TOOLS:-/usr/local/share/fingerpost-android}

command -v javac >/dev/null || jdk=default-jdk-headless
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${jdk:-} \
  make aapt android-framework-res apksigner zipalign dexdump \
  junit4 libandroid-json-java libxerial-sqlite-jdbc-java

[ -f "$tools/android.jar" ] && [ -f "$tools/dx.jar" ] && exit 0

# Only Debian 11 has android.jar and a dexer. They are fetched with a private source list and
# unpacked, so the system's own packages and sources stay as they are.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache/archives/partial
chown -R _apt .
# shellcheck disable=SC2016 # The placeholder is apt's.
mirror=${DEBIAN_11_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bullseye main" >sources.list
private_apt() {
  apt-get -qq -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- \
    -o Dir::State::lists="$work/lists" -o Dir::Cache="$work/cache" "$@"
}
private_apt update
private_apt download libandroid-23-java dalvik-exchange
mv libandroid-23-java_*.deb platform.deb
mv dalvik-exchange_*.deb dexer.deb
sha256sum --check --quiet <<EOF
8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3  platform.deb
8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe  dexer.deb
EOF
dpkg-deb -x platform.deb unpacked
dpkg-deb -x dexer.deb unpacked
install -D -m 644 unpacked/usr/share/java/com.android.android-23.jar "$tools/android.jar"
install -D -m 644 unpacked/usr/share/java/com.android.dx.jar "$tools/dx.jar"
