//! Lists the layers and objects of a map, and saves its picture if a second path is given.
//!
//! `cargo run -p coinop-tilemap --all-features --example describe -- cave.tmx cave.png`

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use coinop_tilemap::Map;

fn describe() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("give the path of a map")?;
    let map = Map::load(&path, &mut |path| fs::read(path))?;
    println!("{:?} {:?}", map.bounds(), map.properties);
    for layer in map.layers() {
        println!("{}: {} tiles {:?}", layer.name, layer.tiles().count(), layer.properties);
        for object in layer.objects() {
            let properties = &object.properties;
            println!("  {} {:?} {:?} {properties:?}", object.class, object.name, object.shape);
        }
    }
    if let Some(output) = env::args().nth(2) {
        fs::write(output, map.to_picture()?.to_png()?)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match describe() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
