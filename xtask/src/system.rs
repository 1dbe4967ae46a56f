//! The system packages that Linux needs. Windows and macOS bring what it takes.

use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;

/// What a package is needed for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need<'a> {
    Build,
    Play,
    Test,
    Web,
    On(&'a str),
    Bench(&'a str),
}

use Need::{Bench, Build, On, Play, Test, Web};

/// The need, a file that shows it is met, and the package with that file in each of [`FAMILIES`].
type Package = (Need<'static>, &'static str, [&'static str; 3]);

const FAMILIES: [&str; 3] = ["Debian", "Fedora", "Arch"];

#[rustfmt::skip]
const PACKAGES: &[Package] = &[
    (Build, "pkg-config",             ["pkg-config",          "pkgconf-pkg-config",  "pkgconf"]),
    (Build, "pkgconfig/alsa.pc",      ["libasound2-dev",      "alsa-lib-devel",      "alsa-lib"]),
    (Build, "pkgconfig/libudev.pc",   ["libudev-dev",         "systemd-devel",       "systemd-libs"]),
    (Play,  "libX11.so.6",            ["libx11-6",            "libX11",              "libx11"]),
    (Play,  "libX11-xcb.so.1",        ["libx11-xcb1",         "libX11-xcb",          "libx11"]),
    (Play,  "X11/locale/compose.dir", ["libx11-data",         "libX11-common",       "libx11"]),
    (Play,  "libXcursor.so.1",        ["libxcursor1",         "libXcursor",          "libxcursor"]),
    (Play,  "libXi.so.6",             ["libxi6",              "libXi",               "libxi"]),
    (Play,  "libxkbcommon-x11.so.0",  ["libxkbcommon-x11-0",  "libxkbcommon-x11",    "libxkbcommon-x11"]),
    (Play,  "libvulkan.so.1",         ["libvulkan1",          "vulkan-loader",       "vulkan-icd-loader"]),
    (Play,  "libvulkan_lvp.so",       ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"]),
    (Test,  "Xvfb",                   ["xvfb",                "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    (Test,  "openbox",                ["openbox",             "openbox",             "openbox"]),
    (Test,  "xdotool",                ["xdotool",             "xdotool",             "xdotool"]),
    (Test,  "umockdev-run",           ["umockdev",            "umockdev",            "umockdev"]),
    (Test,  "setxkbmap",              ["x11-xkb-utils",       "setxkbmap",           "xorg-setxkbmap"]),
    (Test,  "pulseaudio",             ["pulseaudio",          "pulseaudio",          "pulseaudio"]),
    (Test,  "parec",                  ["pulseaudio-utils",    "pulseaudio-utils",    "libpulse"]),
    (Test,  "alsa-lib/libasound_module_pcm_pulse.so",
                                      ["libasound2-plugins",  "alsa-plugins-pulseaudio", "alsa-plugins"]),
    (Test,  "hb-view",                ["libharfbuzz-bin",     "harfbuzz-devel",      "harfbuzz-utils"]),
    (Test,  "woff2_compress",         ["woff2",               "woff2-tools",         "woff2"]),
    (Test,  "fonts/truetype/dejavu/DejaVuSans.ttf",
                                      ["fonts-dejavu-core",   "dejavu-sans-fonts",   "ttf-dejavu"]),
    (Test,  "fonts/truetype/inter-vf/Inter-roman.var.ttf",
                                      ["fonts-inter-variable", "rsms-inter-vf-fonts", "inter-font"]),
    (Test,  "fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf",
                                      ["fonts-lohit-deva",    "lohit-devanagari-fonts", "ttf-indic-otf"]),
    (Test,  "fonts/truetype/motoya-l-cedar/MTLc3m.ttf",
                                      ["fonts-motoya-l-cedar", "motoya-lcedar-fonts", "(none)"]),
    (Test,  "fonts/truetype/wqy/wqy-microhei.ttc",
                                      ["fonts-wqy-microhei",  "wqy-microhei-fonts",  "wqy-microhei"]),
    (Test,  "fonts/opentype/tlwg/Loma.otf",
                                      ["fonts-tlwg-loma-otf", "tlwg-loma-fonts",     "(none)"]),
    (Test,  "dbus-daemon",            ["dbus-daemon",         "dbus-daemon",         "dbus"]),
    (Test,  "dbus-1/services/org.a11y.Bus.service",
                                      ["at-spi2-core",        "at-spi2-core",        "at-spi2-core"]),
    (Test,  "python3/dist-packages/pyatspi/__init__.py",
                                      ["python3-pyatspi",     "python3-pyatspi",     "python-atspi"]),
    (Web,   "chromium",               ["chromium",            "chromium",            "chromium"]),
    (On("windows"), "wine",           ["wine",                "wine",                "wine"]),
    (On("windows"), "wine/wine64",    ["wine64",              "wine",                "wine"]),
    (On("windows"), "x86_64-w64-mingw32-gcc",
                                      ["gcc-mingw-w64-x86-64", "mingw64-gcc",        "mingw-w64-gcc"]),
    (On("wayland"), "sway",           ["sway",                "sway",                "sway"]),
    (On("arm"), "qemu-aarch64",       ["qemu-user",           "qemu-user",           "qemu-user"]),
    (On("arm"), "aarch64-linux-gnu-gcc",
                                      ["gcc-aarch64-linux-gnu", "gcc-aarch64-linux-gnu", "aarch64-linux-gnu-gcc"]),
    (On("arm"), "../aarch64-linux-gnu/lib/libc.a",
                                      ["libc6-dev-arm64-cross", "(none)",            "aarch64-linux-gnu-glibc"]),
    (On("wasm"), "node",              ["nodejs",              "nodejs",              "nodejs"]),
    (On("firefox"), "firefox",        ["firefox-esr",         "firefox",             "firefox"]),
    (On("webkit"), "WebKitWebDriver", ["webkit2gtk-driver",   "webkitgtk6.0",        "webkitgtk-6.0"]),
    (Bench("canvas"), "pkgconfig/pixman-1.pc",
                                      ["libpixman-1-dev",     "pixman-devel",        "pixman"]),
    (Bench("speech"), "espeak-ng",    ["espeak-ng",           "espeak-ng",           "espeak-ng"]),
];

/// Installs what is missing with apt. Without apt it names the packages and goes on, since the
/// files may be where only that distribution knows.
pub(crate) fn install(needs: &[Need]) -> Result<()> {
    let is_missing = |(need, file, _): &&Package| needs.contains(need) && !exists(file);
    let missing: Vec<&Package> = PACKAGES.iter().filter(is_missing).collect();
    if missing.is_empty() || !cfg!(target_os = "linux") {
        return Ok(());
    }
    let names = |family: usize| {
        Vec::from_iter(BTreeSet::from_iter(missing.iter().map(|(_, _, names)| names[family])))
    };
    if exists("apt-get") {
        return install_with_apt(&names(0));
    }
    eprintln!("These system packages seem to be missing. Please install them:");
    for (family, name) in FAMILIES.iter().enumerate() {
        eprintln!("  as {name} calls them: {}", names(family).join(" "));
    }
    Ok(())
}

fn install_with_apt(names: &[&str]) -> Result<()> {
    let list = names.join(" ");
    eprintln!("Installing the system packages that are missing: {list}");
    let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
    let apt = |args: &[&str]| {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]).args(args);
        command
    };
    // One unreachable source fails the update, though the others may have all that we need.
    if let Err(error) = apt(&["update"]).run() {
        eprintln!("warning: {error:#}");
    }
    let installed = apt(&["install", "--yes", "--no-install-recommends"]).args(names).run();
    installed.with_context(|| format!("cannot install {list}"))
}

/// Whether `file` is among the programs, the libraries or their data.
fn exists(file: &str) -> bool {
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let libraries = [&multiarch, "/usr/lib64", "/usr/lib", "/usr/share"].map(PathBuf::from);
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain(libraries).any(|folder| folder.join(file).is_file())
}
