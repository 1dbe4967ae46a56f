//! Maps of Tiled and LDtk.

use coinop_tilemap::{Layout, Map, Orientation, Project};

use crate::{Cause, File, Load};

impl Load for Map {
    const EXTENSIONS: &[&str] = &["tmx", "tmj", "ldtk"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::load(file.path(), &mut |path| file.read(path))?)
    }

    fn placeholder() -> Self {
        Self::new(Layout::new(Orientation::Orthogonal, [1, 1], [16, 16]))
    }
}

impl Load for Project {
    const EXTENSIONS: &[&str] = Map::EXTENSIONS;

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::load(file.path(), &mut |path| file.read(path))?)
    }

    fn placeholder() -> Self {
        Map::placeholder().into()
    }
}
