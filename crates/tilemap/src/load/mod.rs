//! Loading the editors' files.

mod files;
#[cfg(feature = "ldtk")]
mod ldtk;
mod paths;
mod pictures;
#[cfg(feature = "tiled")]
mod tiled;

use std::io;

use crate::{Error, Map};
use files::Files;

/// What gives the bytes of a file by its path, which has `/` between its parts.
pub type Reader<'a> = dyn FnMut(&str) -> io::Result<Vec<u8>> + 'a;

/// # Loading
impl Map {
    /// Loads a map of Tiled, or the first level of an LDtk project, whose name ends in `.ldtk`.
    ///
    /// `read` is asked for `path` and for the tilesets, templates and pictures that the map needs.
    /// Their paths are joined to the map's folder and tidied, so `../art/x.png` in `levels/a.tmx`
    /// is asked for as `art/x.png`.
    ///
    /// ```no_run
    /// let map = coinop_tilemap::Map::load("levels/cave.tmx", &mut |path| std::fs::read(path))?;
    /// # Ok::<(), coinop_tilemap::Error>(())
    /// ```
    pub fn load(path: &str, read: &mut Reader) -> Result<Self, Error> {
        Ok(load(path, read, 1)?.levels.swap_remove(0))
    }
}

/// All levels of an LDtk project. A map of Tiled loads as a project with one level.
///
/// ```no_run
/// let project = coinop_tilemap::Project::load("world.ldtk", &mut |path| std::fs::read(path))?;
/// let first = &project.levels()[0];
/// let boss = project.level("Boss_room")?;
/// # Ok::<(), coinop_tilemap::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Project {
    file: String,
    levels: Vec<Map>,
}

impl Project {
    /// Loads every level, with `read` as for [`Map::load`]. The levels share their pictures.
    pub fn load(path: &str, read: &mut Reader) -> Result<Self, Error> {
        load(path, read, usize::MAX)
    }

    /// The levels in the editor's order, world after world. There is at least one.
    pub fn levels(&self) -> &[Map] {
        &self.levels
    }

    /// The first level with this name.
    pub fn level(&self, name: &str) -> Result<&Map, Error> {
        let known = self.levels.iter().map(|level| &*level.name);
        let found = self.levels.iter().find(|level| level.name == name);
        found.ok_or_else(|| Error::missing("level", name, known).in_file(&self.file))
    }
}

/// A project with this one level.
impl From<Map> for Project {
    fn from(level: Map) -> Self {
        Self { file: level.file.clone(), levels: vec![level] }
    }
}

#[cfg_attr(not(feature = "ldtk"), expect(unused_variables))]
fn load(path: &str, read: &mut Reader, max_levels: usize) -> Result<Project, Error> {
    let file = paths::resolve("", path);
    let files = &mut Files::new(read);
    let levels = match file.to_ascii_lowercase().ends_with(".ldtk") {
        #[cfg(feature = "ldtk")]
        true => ldtk::load(files, &file, max_levels)?,
        #[cfg(feature = "tiled")]
        false => vec![tiled::load(files, &file)?],
        #[cfg(not(all(feature = "ldtk", feature = "tiled")))]
        is_ldtk => {
            let feature = if is_ldtk { "ldtk" } else { "tiled" };
            let cause = format!("this kind of map needs the feature `{feature}`");
            return Err(Error::new(crate::ErrorKind::Unsupported, cause).in_file(&file));
        }
    };
    Ok(Project { file, levels })
}
