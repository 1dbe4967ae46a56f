//! Telling the kinds of file apart, and loading them.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use coinop::animation::Animation;
use coinop::canvas::{self, Canvas, Font, RgbaImage};
use coinop::tilemap::{Map, Project};
use serde::de::IgnoredAny;

use super::specimen::Specimen;
use super::viewer::Content;

/// As much as any of the readers takes.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// A file, and the part of it that was asked for.
pub(super) struct Source {
    path: String,
    kind: Kind,
    frame: Option<usize>,
    level: Option<String>,
    specimen: Specimen,
}

#[derive(PartialEq)]
enum Kind {
    Picture,
    Aseprite,
    Tiled,
    Ldtk,
    Font,
}

impl Source {
    pub(super) fn new(
        file: &Path,
        frame: Option<usize>,
        level: Option<String>,
        specimen: Specimen,
    ) -> Result<Self> {
        let path = file.to_str().with_context(|| format!("the path {file:?} is not UTF-8"))?;
        let path = path.replace(MAIN_SEPARATOR, "/");
        let kind = kind(&path).with_context(|| path.clone())?;
        ensure!(
            frame.is_none() || kind == Kind::Aseprite,
            "--frame needs an Aseprite file or sheet, and {path} is neither"
        );
        ensure!(
            level.is_none() || kind == Kind::Ldtk,
            "--level needs an LDtk project, and {path} is not one"
        );
        ensure!(
            specimen == Specimen::default() || kind == Kind::Font,
            "--text, --size, --wrap and --weight need a font, and {path} is not one"
        );
        Ok(Self { path, kind, frame, level, specimen })
    }

    pub(super) fn to_png(&self) -> Result<Vec<u8>> {
        let png = match self.kind {
            Kind::Picture => self.picture()?.to_png(),
            Kind::Aseprite => self.frame(self.frame.unwrap_or(0))?.to_png(),
            Kind::Tiled | Kind::Ldtk => self.map()?.to_picture()?.to_png(),
            Kind::Font => self.text()?.to_png(),
        };
        png.with_context(|| self.path.clone())
    }

    pub(super) fn load(&self) -> Result<Content> {
        match self.kind {
            Kind::Picture => Ok(Content::Picture(self.picture()?.into())),
            Kind::Aseprite => {
                // A frame that is missing gets the same error as with `-o`.
                if let Some(index) = self.frame {
                    self.frame(index)?;
                }
                Ok(Content::Animation(Animation::load(&self.path, &mut read)?, self.frame))
            }
            Kind::Tiled | Kind::Ldtk => Ok(Content::Map(Box::new(self.map()?))),
            Kind::Font => Ok(Content::Picture(self.text()?.to_sprite())),
        }
    }

    fn picture(&self) -> Result<RgbaImage> {
        let path = &self.path;
        let bytes = read(path).with_context(|| path.clone())?;
        match RgbaImage::decode(&bytes) {
            Err(_) if bytes.is_empty() => bail!("{path}: the file is empty"),
            Err(error @ canvas::Error::UnknownFormat) => {
                let extensions =
                    ".aseprite, .ase, .json, .tmx, .tmj, .ldtk, .ttf, .otf, .ttc, .woff2 or .fnt";
                bail!("{path}: {error}, and its name does not end in {extensions}")
            }
            result => result.with_context(|| path.clone()),
        }
    }

    fn frame(&self, index: usize) -> Result<RgbaImage> {
        Ok(Animation::load_frame(&self.path, index, &mut read)?)
    }

    fn text(&self) -> Result<Canvas> {
        self.specimen.draw(&Font::load(&self.path, &mut read)?)
    }

    fn map(&self) -> Result<Map> {
        match &self.level {
            Some(name) => Ok(Project::load(&self.path, &mut read)?.level(name)?.clone()),
            None => Ok(Map::load(&self.path, &mut read)?),
        }
    }
}

fn kind(path: &str) -> Result<Kind> {
    let extension = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("aseprite" | "ase") => Ok(Kind::Aseprite),
        Some("tmx" | "tmj" | "xml") => Ok(Kind::Tiled),
        Some("ldtk") => Ok(Kind::Ldtk),
        Some("ttf" | "otf" | "ttc" | "otc" | "woff" | "woff2" | "fnt") => Ok(Kind::Font),
        Some("json") => kind_of_json(&read(path)?),
        _ => Ok(Kind::Picture),
    }
}

/// Both Aseprite and Tiled export files with this extension.
fn kind_of_json(bytes: &[u8]) -> Result<Kind> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let members: BTreeMap<String, IgnoredAny> = serde_json::from_slice(bytes)?;
    if members.contains_key("frames") {
        Ok(Kind::Aseprite)
    } else if members.contains_key("layers") {
        Ok(Kind::Tiled)
    } else {
        bail!("it has neither the `frames` of an Aseprite sheet nor the `layers` of a Tiled map")
    }
}

/// A map can name any path, and a device or a pipe may never end.
fn read(path: &str) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than the limit of 256 MiB"));
    }
    fs::read(path)
}
