//! Files packed into one.

use std::io::{Cursor, Write};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::folder::File;

pub(super) fn zip(files: &[File]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(9));
    for file in files {
        // Said outright, since a zip made on Windows would otherwise lose who may run what.
        zip.start_file(&file.path, options.system(zip::System::Unix).unix_permissions(file.mode))?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub(super) fn tar_gz(files: &[File]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    let now = UNIX_EPOCH.elapsed()?.as_secs();
    for file in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(file.bytes.len() as u64);
        header.set_mode(file.mode);
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        tar.append_data(&mut header, &file.path, &file.bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}
