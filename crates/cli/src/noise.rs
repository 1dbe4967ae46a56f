//! `coinop noise`: noise as a greyscale picture.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use coinop::noise::{self, Interpolation, Kind, Noise};

use crate::progress::Progress;
use crate::{output, signals};

const LONGEST_SIDE: usize = 65_536;
/// The rows that are in memory at once.
const BAND: usize = 64;

const KINDS: &[(&str, Kind)] = &[
    ("white", Kind::White),
    ("value", Kind::Value),
    ("value-cubic", Kind::ValueCubic),
    ("smoothed", Kind::Smoothed),
    ("perlin", Kind::Perlin),
    ("simplex", Kind::Simplex),
    ("cellular", Kind::Cellular),
];
const CURVES: &[(&str, Interpolation)] = &[
    ("linear", Interpolation::Linear),
    ("cosine", Interpolation::Cosine),
    ("cubic", Interpolation::Cubic),
    ("quintic", Interpolation::Quintic),
];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// What the noise looks like
    #[arg(long, default_value = "perlin", ignore_case = true, value_parser = one_of(KINDS))]
    kind: Kind,
    /// The same seed gives the same picture
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Pixels a side, or WIDTHxHEIGHT
    #[arg(long, default_value = "512", value_parser = parse_size)]
    size: [usize; 2],
    /// Pixels a cell [default: 32, and 1 for white noise]
    #[arg(long)]
    scale: Option<f64>,
    /// How many layers of ever finer noise are added up
    #[arg(long, default_value_t = 1)]
    octaves: u32,
    /// How strong each octave is beside the one before
    #[arg(long, default_value_t = 0.5)]
    persistence: f64,
    /// How many times finer each octave is than the one before
    #[arg(long, default_value_t = 2.0)]
    lacunarity: f64,
    /// How value and Perlin noise cross a cell
    #[arg(long, default_value = "quintic", ignore_case = true, value_parser = one_of(CURVES))]
    interpolation: Interpolation,
    /// Fold each octave into sharp crests
    #[arg(long)]
    ridged: bool,
    /// Bend the pattern by up to this many pixels
    #[arg(long, default_value_t = 0.0)]
    warp: f64,
    /// Pixels a bend
    #[arg(long, default_value_t = 64.0)]
    warp_scale: f64,
    /// Make the picture's opposite edges meet
    #[arg(long)]
    tile: bool,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let noise = args.noise().unwrap_or_else(|error| {
        clap::Error::raw(ErrorKind::ValueValidation, format!("{error}\n")).exit()
    });
    output::write_with(&args.output, |file| write_png(&noise, args.size, file))
}

impl Args {
    fn noise(&self) -> Result<Noise, noise::Error> {
        let mut builder = Noise::builder(self.kind, self.seed)
            .octaves(self.octaves)
            .persistence(self.persistence)
            .lacunarity(self.lacunarity)
            .interpolation(self.interpolation)
            .warp(self.warp, self.warp_scale)
            .ridged(self.ridged);
        if let Some(scale) = self.scale {
            builder = builder.scale(scale);
        }
        if self.tile {
            builder = builder.period(self.size.map(|side| side as f64));
        }
        builder.build()
    }
}

fn write_png(noise: &Noise, [width, height]: [usize; 2], file: impl Write) -> Result<()> {
    let mut encoder = png::Encoder::new(file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_compression(png::Compression::Fast);
    let mut picture = encoder.write_header()?;
    let mut rows = picture.stream_writer()?;
    let mut progress = Progress::new("Drawing");
    for top in (0..height).step_by(BAND) {
        signals::check()?;
        let band = noise.grid([0, top as i64], [width, BAND.min(height - top)])?;
        let greys: Vec<u8> = band.into_iter().map(|value| (value * 255.0 + 0.5) as u8).collect();
        rows.write_all(&greys)?;
        progress.set(top as f64 / height as f64);
    }
    rows.finish()?;
    Ok(picture.finish()?)
}

fn parse_size(text: &str) -> Result<[usize; 2], String> {
    let side = |text: &str| {
        let side = text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        side.ok_or_else(|| format!("a side must be from 1 to {LONGEST_SIDE} pixels"))
    };
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    Ok([side(width)?, side(height)?])
}

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name)).map(|typed| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        choice.expect("clap lets only these names through").1
    })
}
