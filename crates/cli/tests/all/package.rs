use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;

use coinop::canvas::{Canvas, Color, Sprite};
use tempfile::TempDir;

use crate::{Outcome, coinop};

const TITLE: &str = r#"Tom & "Jerry's" <a\b/c> $HOME"#;
const MACOS: &[&str] = &["--target", "aarch64-apple-darwin", "--program", "built"];
const WINDOWS: &[&str] = &["--target", "x86_64-pc-windows-msvc", "--program", "built"];

/// A game with no engine, so that it builds at once, and libraries that it uses in different ways.
pub(crate) fn game() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let manifest = r#"
        workspace = {}
        package = { name = "tom_cat", version = "1.2.3-beta", edition = "2024" }
        dependencies.linked.path = "../linked"
        dependencies.unused = { path = "../unused", optional = true }
        dev-dependencies.tested.path = "../tested"
        target.'cfg(windows)'.dependencies.windowed.path = "../windowed"
    "#;
    write(&folder, "game/Cargo.toml", manifest);
    write(&folder, "game/src/main.rs", r#"fn main() { println!("{}", linked::WORD) }"#);
    write(&folder, "game/texts/en.ftl", format!("\u{feff}game-title = {TITLE}\r\n"));
    write(&folder, "game/built", windows_console_program());
    for name in ["linked", "unused", "tested", "windowed"] {
        let package =
            format!("name = '{name}'\nversion = '0.4.0'\nedition = '2024'\nlicense = 'Zlib'");
        write(&folder, &format!("{name}/Cargo.toml"), format!("[package]\n{package}"));
        write(&folder, &format!("{name}/src/lib.rs"), r#"pub const WORD: &str = "playing";"#);
        write(&folder, &format!("{name}/src/license.rs"), "// Only code.");
        write(&folder, &format!("{name}/LICENSE"), format!("The terms of {name}."));
        write(&folder, &format!("{name}/fonts/OFL.txt"), "The terms of a font.");
    }
    folder
}

pub(crate) fn write(folder: &TempDir, path: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// The signature, 20 bytes of file header, then the optional header with the subsystem at 68.
const OPTIONAL_HEADER: usize = 0x80 + 4 + 20;
const SUBSYSTEM: usize = OPTIONAL_HEADER + 68;
const CODE: std::ops::Range<usize> = 0x400..0x600;

/// The least that is a 64-bit program by the PE format: its headers and one section of code.
fn windows_console_program() -> Vec<u8> {
    let mut program = vec![0; CODE.end];
    let section = OPTIONAL_HEADER + 240;
    let fields: [(usize, &[u8]); 12] = [
        (0, b"MZ"),
        (0x3c, &[0x80]),
        (0x80, b"PE\0\0\x64\x86\x01"),
        (OPTIONAL_HEADER - 4, &[240]),
        (OPTIONAL_HEADER, &[0x0b, 0x02]),
        (OPTIONAL_HEADER + 32, &[0, 0x10, 0, 0, 0, 0x02]),
        (OPTIONAL_HEADER + 56, &[0, 0x20, 0, 0, 0, 0x04]),
        (SUBSYSTEM, &[3]),
        (OPTIONAL_HEADER + 108, &[16]),
        (section, b".text"),
        (section + 8, &[0, 0x02, 0, 0, 0, 0x10, 0, 0, 0, 0x02, 0, 0, 0, 0x04]),
        (CODE.start, b"the code"),
    ];
    for (offset, bytes) in fields {
        program[offset..][..bytes.len()].copy_from_slice(bytes);
    }
    program
}

fn package(game: &TempDir, args: &[&str]) -> Outcome {
    coinop(&game.path().join("game"), &[&["package"], args].concat())
}

/// Packages the game, and gives the content and permissions of each file in the zip.
fn unzipped(game: &TempDir, args: &[&str]) -> BTreeMap<String, (Vec<u8>, u32)> {
    let outcome = package(game, args);
    assert_eq!(outcome.status, 0, "{outcome:?}");
    let path = game.path().join("game").join(outcome.stdout.trim());
    let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let entry = |index| {
        let mut file = zip.by_index(index).ok()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        Some((file.name().unwrap().to_string(), (bytes, file.unix_mode().unwrap() & 0o777)))
    };
    (0..).map_while(entry).collect()
}

fn plist(files: &BTreeMap<String, (Vec<u8>, u32)>) -> BTreeMap<String, String> {
    let (_, (bytes, _)) = files.iter().find(|(path, _)| path.ends_with("Info.plist")).unwrap();
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml =
        roxmltree::Document::parse_with_options(str::from_utf8(bytes).unwrap(), options).unwrap();
    let text = |node: roxmltree::Node| node.text().unwrap_or_default().to_owned();
    let keys = xml.descendants().filter(|node| node.has_tag_name("key"));
    keys.map(|key| (text(key), text(key.next_sibling_element().unwrap()))).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn on_linux_the_archive_unpacks_anywhere_runs_and_installs() {
    let game = game();
    let outcome = coinop(&game.path().join("game/src"), &["package"]);
    let name = format!("game/dist/tom_cat-1.2.3-beta-linux-{}.tar.gz", std::env::consts::ARCH);
    assert_eq!(Path::new(outcome.stdout.trim()), game.path().join(name), "{outcome:?}");

    let home = tempfile::Builder::new().prefix("a player's ").tempdir().unwrap();
    let home = home.path();
    let run = |command: &mut Command| {
        let output =
            command.current_dir(home).env("HOME", home).env_remove("XDG_DATA_HOME").output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
        output.unwrap().stdout
    };
    run(Command::new("tar").args(["xf", outcome.stdout.trim()]));
    assert_eq!(run(&mut Command::new(home.join("tom_cat/tom_cat"))), b"playing\n");
    run(&mut Command::new(home.join("tom_cat/install.sh")));
    assert_eq!(run(&mut Command::new(home.join(".local/bin/tom_cat"))), b"playing\n");

    let entry = fs::read_to_string(home.join(".local/share/applications/tom_cat.desktop")).unwrap();
    for line in [r#"Name=Tom & "Jerry's" <a\\b/c> $HOME"#, "Exec=tom_cat", "Icon=tom_cat"] {
        assert!(entry.lines().any(|it| it == line), "{entry}");
    }
    let icon = fs::read(home.join(".local/share/icons/hicolor/256x256/apps/tom_cat.png")).unwrap();
    let icon = Sprite::from_png(&icon).unwrap();
    assert_eq!((icon.width(), icon.height()), (256, 256));
}

/// A game whose code names a folder of external assets, and another only in a comment.
fn game_with_assets() -> TempDir {
    let game = game();
    let code = "// external_assets!(\"old\")\nexternal_assets!(\n    \"../art\",\n)";
    write(&game, "game/src/declared.rs", code);
    write(&game, "art/levels/1.tmx", "a map");
    write(&game, "art/levels/1.tmx~", "a backup");
    game
}

#[test]
fn external_assets_are_packed_where_the_game_looks_for_them() {
    let game = game_with_assets();
    let bundle = "Tom & Jerry's abc $HOME.app/Contents/Resources";
    for (args, folder) in [(WINDOWS, "tom_cat"), (MACOS, bundle)] {
        let mut files = unzipped(&game, args);
        files.retain(|path, _| path.contains("tmx"));
        let files: Vec<_> = files.into_iter().map(|(path, (bytes, _))| (path, bytes)).collect();
        assert_eq!(files, [(format!("{folder}/art/levels/1.tmx"), b"a map".to_vec())]);
    }
    fs::remove_dir_all(game.path().join("art")).unwrap();
    assert!(package(&game, WINDOWS).stderr.contains("cannot package the assets in"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_installed_game_has_its_external_assets_beside_it() {
    let game = game_with_assets();
    let archive = package(&game, &["--program", "built"]).stdout;
    let script = Path::new(archive.trim().trim_end_matches(".tar.gz")).join("tom_cat/install.sh");
    let home = tempfile::Builder::new().prefix("a player's ").tempdir().unwrap();
    for _ in 0..2 {
        let mut install = Command::new(&script);
        install.env("HOME", home.path()).env_remove("XDG_DATA_HOME");
        assert!(install.output().unwrap().status.success());
    }
    let program = home.path().join(".local/bin/tom_cat").canonicalize().unwrap();
    assert_eq!(fs::read(program.with_file_name("art/levels/1.tmx")).unwrap(), b"a map");
}

#[test]
fn for_macos_it_is_an_app_whose_plist_has_the_title_as_text() {
    let files = unzipped(&game(), MACOS);
    let contents = "Tom & Jerry's abc $HOME.app/Contents";
    let expected = ["Info.plist", "MacOS/tom_cat", "Resources/LICENSES.txt", "Resources/icon.icns"];
    let expected = expected.map(|path| format!("{contents}/{path}"));
    assert_eq!(Vec::from_iter(files.keys().cloned()), expected);
    assert_eq!(files[&expected[1]].1, 0o755);

    let plist = plist(&files);
    assert_eq!(plist["CFBundleName"], TITLE);
    assert_eq!(plist["CFBundleExecutable"], "tom_cat");
    assert_eq!(plist["CFBundleIdentifier"], "games.coinop.tom-cat");
    assert_eq!(plist["CFBundleShortVersionString"], "1.2.3");
}

#[test]
fn the_game_s_own_icon_is_scaled_into_the_app() {
    let game = game();
    let mut canvas = Canvas::new(16, 16);
    canvas.clear(Color::hex(0x123456));
    write(&game, "game/icon.png", canvas.to_png().unwrap());
    let (icns, _) = unzipped(&game, MACOS).pop_last().unwrap().1;

    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    assert_eq!(
        icns[..16],
        [*b"icns", length(icns.len()), *b"ic08", length(icns.len() - 8)].concat()
    );
    let icon = Sprite::from_png(&icns[16..]).unwrap();
    canvas.resize(256, 256);
    canvas.clear(Color::BLACK);
    canvas.sprite(&icon, [0.0, 0.0]);
    assert!(canvas.pixels() == [0x12, 0x34, 0x56, 255].repeat(256 * 256));
}

#[test]
fn the_manifest_can_name_title_and_identifier() {
    let game = game();
    let manifest = fs::read_to_string(game.path().join("game/Cargo.toml")).unwrap();
    let options = r#"metadata.coinop = { title = "../A\nB\u0001", identifier = "org.a.b" }"#;
    write(&game, "game/Cargo.toml", manifest.replace("edition", &format!("{options}, edition")));
    let files = unzipped(&game, MACOS);
    assert!(files.keys().all(|path| path.starts_with("A B.app/")), "{:?}", files.keys());
    assert_eq!(plist(&files)["CFBundleName"], "../A B");
    assert_eq!(plist(&files)["CFBundleIdentifier"], "org.a.b");
}

#[test]
fn for_windows_the_program_has_its_icon_and_version_and_opens_no_console() {
    let files = unzipped(&game(), WINDOWS);
    assert_eq!(Vec::from_iter(files.keys()), ["tom_cat/LICENSES.txt", "tom_cat/tom_cat.exe"]);
    let program = &files["tom_cat/tom_cat.exe"].0;
    assert_eq!(program[SUBSYSTEM], 2);
    assert_eq!(program[CODE], windows_console_program()[CODE]);

    let image = editpe::Image::parse(&program[..]).unwrap();
    let resources = image.resource_directory().unwrap();
    let icon = Sprite::from_png(resources.get_main_icon().unwrap().unwrap()).unwrap();
    assert_eq!(icon.width(), 256);
    let version = resources.get_version_info().unwrap().unwrap();
    let signature = program.windows(4).position(|it| it == 0xfeef_04bd_u32.to_le_bytes());
    assert_eq!(signature.unwrap() % 4, 0, "the version is aligned");
    let numbers = version.info.file_version;
    assert_eq!([numbers.major, numbers.minor], [0x0001_0002, 0x0003_0000]);
    assert_eq!(version.strings[0].strings["ProductName"], TITLE);
    assert_eq!(version.strings[0].strings["ProductVersion"], "1.2.3-beta");
}

/// Runs `coinop package` with a script in the place of the program `name`.
#[cfg(target_os = "linux")]
fn package_with_tool(game: &TempDir, name: &str, script: &str, args: &[&str]) -> Command {
    use std::os::unix::fs::PermissionsExt;
    write(game, &format!("bin/{name}"), format!("#!/bin/sh\n{script}"));
    let tools = game.path().join("bin");
    fs::set_permissions(tools.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_coinop"));
    command.arg("package").args(args).current_dir(game.path().join("game"));
    command.env("PATH", format!("{}:{}", tools.display(), std::env::var("PATH").unwrap()));
    command
}

#[cfg(target_os = "linux")]
#[test]
fn an_app_is_signed_with_its_assets_in_it() {
    let game = game_with_assets();
    write(&game, "game/built", b"\xcf\xfa\xed\xfe");
    let signer = r#"
        [ "$1" = --version ] && exec echo apple-codesign 0.29.0
        cd "$2/Contents" && mkdir _CodeSignature && printf signed >> MacOS/tom_cat
        cat Resources/art/levels/1.tmx > _CodeSignature/CodeResources"#;
    let output = package_with_tool(&game, "rcodesign", signer, MACOS).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let unpacked = game.path().join("game/dist/tom_cat-1.2.3-beta-macos-aarch64");
    let read = |path| fs::read(unpacked.join("Tom & Jerry's abc $HOME.app/Contents").join(path));
    assert!(read("MacOS/tom_cat").unwrap().ends_with(b"signed"));
    assert_eq!(read("_CodeSignature/CodeResources").unwrap(), b"a map");
}

#[cfg(target_os = "linux")]
#[test]
fn our_compiler_flags_are_added_to_the_makers() {
    let game = game();
    let cargo = format!(
        r#"[ "$1" = rustc ] || exec "{}" "$@"
        echo "flags: $RUSTFLAGS$CARGO_ENCODED_RUSTFLAGS" >&2"#,
        env!("CARGO")
    );
    for (variable, theirs, both) in [
        ("RUSTFLAGS", "-g", "-g -Ctarget-feature=+crt-static"),
        ("RUSTFLAGS", "", "-Ctarget-feature=+crt-static"),
        ("CARGO_ENCODED_RUSTFLAGS", "-g", "-g\x1f-Ctarget-feature=+crt-static"),
    ] {
        let mut command = package_with_tool(&game, "cargo", &cargo, &WINDOWS[..2]);
        // So that no library for Windows is installed.
        command.env("CARGO_UNSTABLE_BUILD_STD", "std").env_remove("RUSTFLAGS");
        let printed = String::from_utf8(command.env(variable, theirs).output().unwrap().stderr);
        let printed = printed.unwrap();
        assert!(printed.contains(&format!("flags: {both}\n")), "{printed}");
    }
}

#[test]
fn the_licences_are_those_of_what_is_linked_for_the_platform_each_once() {
    let game = game();
    let licences = |args: &[&str]| {
        let file = unzipped(&game, args).into_iter().find(|(it, _)| it.ends_with("LICENSES.txt"));
        String::from_utf8(file.unwrap().1.0).unwrap()
    };
    let macos = licences(MACOS);
    for there in ["linked 0.4.0: Zlib", "The terms of linked.", "Rust standard library"] {
        assert!(macos.contains(there), "{macos}");
    }
    for absent in ["unused", "tested", "windowed", "Only code"] {
        assert!(!macos.contains(absent), "{macos}");
    }
    let windows = licences(&[WINDOWS, &["-o", "out"]].concat());
    assert!(windows.contains("The terms of windowed."), "{windows}");
    assert_eq!(windows.matches("The terms of a font.").count(), 1, "{windows}");
    assert_eq!(licences(MACOS), macos, "earlier packages in the game's folder change nothing");
}

#[test]
fn a_fault_is_named_and_nothing_is_written() {
    let faults: [(&str, &str, &[&str], &str); 6] = [
        ("game/built", "#!/bin/sh", WINDOWS, "not a Windows program"),
        ("game/icon.png", "GIF89a", MACOS, "icon.png"),
        ("game/src/bin/editor.rs", "", MACOS, "default-run"),
        ("game/src/main.rs", "fn main() { oops }", &[], "oops"),
        ("game/unrelated", "", &["--target", "amiga"], "amiga"),
        ("game/unrelated", "", &["--web"], "feature `window`"),
    ];
    for (path, content, args, cause) in faults {
        let game = game();
        write(&game, path, content);
        let outcome = package(&game, args);
        assert!(outcome.status == 1 && outcome.stderr.contains(cause), "{outcome:?}");
        assert!(!game.path().join("game/dist").exists());
    }
}

#[test]
fn outside_a_game_it_says_where_to_run_it() {
    let outcome = coinop(tempfile::tempdir().unwrap().path(), &["package"]);
    assert!(outcome.status == 1 && outcome.stderr.contains("game's folder"), "{outcome:?}");
}

/// The game's manifest after `coinop package --web`, which for want of an engine builds nothing.
fn manifest_after_web(game: &TempDir, is_build_server: bool) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coinop"));
    command.args(["package", "--web"]).current_dir(game.path().join("game")).env_remove("CI");
    if is_build_server {
        command.env("CI", "true");
    }
    command.output().unwrap();
    fs::read_to_string(game.path().join("game/Cargo.toml")).unwrap()
}

#[test]
fn a_game_gets_a_storage_id_once_and_not_on_a_build_server() {
    let usual = "# Mine\n[package]\nname = 'a'\nedition = '2024'\n\n[workspace] # alone\n";
    let titled = format!("{usual}\n[package.metadata.coinop]\ntitle = 'A'\n");
    let inline = "workspace = {}\npackage = { name = 'a', edition = '2024' }\n";
    let windows = format!("\u{feff}{}", usual.replace('\n', "\r\n"));
    for manifest in [usual, &titled, inline, &windows] {
        let game = game();
        write(&game, "game/Cargo.toml", manifest);
        assert_eq!(manifest_after_web(&game, true), manifest);

        let edited = manifest_after_web(&game, false);
        let values: toml::Table = edited.parse().unwrap();
        let id = values["package"]["metadata"]["coinop-web"]["storage-id"].as_str().unwrap();
        assert_eq!(id.len(), 16);
        let mut kept = manifest.trim_start_matches('\u{feff}').split_inclusive('\n');
        assert!(manifest == inline || kept.all(|line| edited.contains(line)), "{edited}");
        assert_eq!(manifest_after_web(&game, false), edited);
    }
}
