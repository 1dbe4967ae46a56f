//! The macros that name a game's folder.

/// Embeds a folder in the program, as [`Assets`](crate::Assets). The folder is relative to the
/// crate's `Cargo.toml`. Hidden files and editors' temporary files are left out.
///
/// A debug build reads the folder itself for as long as it is there, so that it can be
/// [watched](crate::Watcher). A release build holds no path of the machine that built it.
#[macro_export]
macro_rules! assets {
    ($folder:literal) => {{
        static FILES: &[(&str, &[u8])] = $crate::__macro_support::contents!($folder);
        $crate::__macro_support::embedded(FILES, $folder, $crate::__package!())
    }};
}

/// Like [`assets!`], but the files stay outside the program, to be [loaded](crate::Loading) when it
/// starts.
///
/// On a desktop they are in a folder of the same name beside the program. In a browser they are in
/// such a folder beside the page, or at the `url` that is given, as in
/// `external_assets!("assets", url = "https://example.com/my-game/")`.
#[macro_export]
macro_rules! external_assets {
    ($folder:literal) => {
        $crate::external_assets!($folder, url = $crate::__macro_support::folder_name($folder))
    };
    ($folder:literal, url = $url:expr) => {{
        #[cfg(target_family = "wasm")]
        let assets = {
            static FILES: &[(&str, usize, u64)] = $crate::__macro_support::index!($folder);
            $crate::__macro_support::at_url(FILES, &$url)
        };
        #[cfg(not(target_family = "wasm"))]
        let assets = $crate::__macro_support::beside_program($folder, $crate::__package!());
        assets
    }};
}

/// The folder of the calling crate, in a debug build only.
#[doc(hidden)]
#[macro_export]
macro_rules! __package {
    () => {
        const { if cfg!(debug_assertions) { Some(env!("CARGO_MANIFEST_DIR")) } else { None } }
    };
}

/// What the macros call.
pub mod support {
    use std::env;
    use std::path::{Path, PathBuf};

    pub use coinop_assets_macros::{contents, index};

    use crate::index::{Index, Origin};
    use crate::{Assets, lock, path};

    /// Reads `folder` in `package` if it can, and else has the `files`.
    pub fn embedded(
        files: &[(&str, &'static [u8])],
        folder: &str,
        package: Option<&str>,
    ) -> Assets {
        let workspace = package.map(|package| Path::new(package).join(folder));
        let assets = match workspace.filter(|folder| cfg!(debug_assertions) && folder.is_dir()) {
            Some(folder) => {
                let assets = Assets::new(Index::new(Origin::Workspace(folder)));
                assets.list_folder().ok();
                assets
            }
            None => Assets::from_files(files.iter().copied()),
        };
        lock(&assets.0.checks).package = package_folder(package);
        assets
    }

    /// Finds `folder` where a package has it, or else where the game is being made.
    pub fn beside_program(folder: &str, package: Option<&str>) -> Assets {
        let package = package_folder(package);
        let program = env::current_exe().and_then(|it| it.canonicalize()).unwrap_or_default();
        let name = folder_name(folder);
        let beside = program.with_file_name(&name);
        let in_mac_bundle = program.with_file_name("../Resources").join(&name);
        let in_package = package.as_ref().map(|package| package.join(folder));
        let mut places = [beside.clone(), in_mac_bundle].into_iter().chain(in_package);
        let assets = Assets::from_folder(places.find(|place| place.is_dir()).unwrap_or(beside));
        lock(&assets.0.checks).package = package;
        assets
    }

    /// Has each file's path, size and hash, and nothing of its content yet.
    #[cfg(target_family = "wasm")]
    pub fn at_url(files: &[(&'static str, usize, u64)], url: &str) -> Assets {
        let hashes = files.iter().map(|&(path, _, hash)| (path, hash)).collect();
        let mut index = Index::new(Origin::Url(url.trim_end_matches('/').into(), hashes));
        for &(path, size, _) in files {
            let stamp = coinop_assets_folder::Stamp { size: size as u64, modified: None };
            index.add(path, stamp, None);
        }
        Assets::new(index)
    }

    /// What a folder is called in a package: the last part of its path.
    pub fn folder_name(folder: &str) -> String {
        path::file_name(&path::normalize(folder)).into()
    }

    /// A release build learns it only when Cargo runs it.
    fn package_folder(built_in: Option<&str>) -> Option<PathBuf> {
        built_in.map(PathBuf::from).or_else(|| env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from))
    }
}
