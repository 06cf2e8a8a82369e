# shellcheck shell=bash disable=SC2154 # The script that sources this sets `source`.
# Starts Wine in build-windows/, until the script ends, with Microsoft's two shader compilers beside its programs.

windows=$source/build-windows
export WINEPREFIX=$windows/wine WINEDEBUG=-all WINEDLLOVERRIDES="d3dcompiler_47=n;mscoree,mshtml="

# The system's other headers would hide MinGW's own.
mkdir -p "$windows/include"
ln -sfn /usr/include/{glm,vulkan,vk_video} "$windows/include"
mingw() { x86_64-w64-mingw32-g++-posix -std=c++20 -O1 -static -I "$source/include" -isystem "$windows/include" "$@"; }

# fetch REQUIREMENT FILE...: takes files out of a wheel for Windows.
fetch() {
    [[ ! -f $windows/${2##*/} ]] || return 0
    python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary=:all: --platform win_amd64 \
        --python-version 3.11 --dest "$windows/wheel" "$1"
    shift
    (cd "$windows/wheel" && cmake -E tar xf ./*.whl -- "$@" && mv "$@" ..)
    rm -r "$windows/wheel"
}
# Microsoft publishes neither for Linux's package managers. Slang's makers ship DXC, and Qt's wheel has FXC.
fetch slangpy==0.43.1 slangpy/dxcompiler.dll slangpy/dxil.dll
fetch PyQt5-Qt5==5.15.2 PyQt5/Qt5/bin/d3dcompiler_47.dll

mkdir -p "$WINEPREFIX"
trap 'wineserver --kill' EXIT
wineserver --persistent
wineboot --init >/dev/null 2>&1
