//! A chained Ogg file: whole files, called links, one after another.

use super::{ogg, open};
use crate::Error;
use crate::decode::{Codec, Input, Opened, Properties, Status};

const MAX_LINKS: usize = 1_000;

struct Link {
    input: Input,
    /// Its first frame, unless the length of an earlier link is unknown.
    start: Option<u64>,
}

struct Chain {
    links: Vec<Link>,
    is_stereo: bool,
    index: usize,
    /// The link at `index`, unless it is damaged. Only one is open, since each takes much memory.
    current: Option<Opened>,
}

pub(in crate::decode) fn open_ogg(input: Input) -> Result<Opened, Error> {
    let inputs = ogg::links(&input, MAX_LINKS + 1);
    if let Some(name) = inputs.iter().find_map(ogg::foreign_codec) {
        return Err(Error::Unsupported(name.into()));
    } else if inputs.len() > MAX_LINKS {
        return Err(Error::Unsupported(format!("a chain of more than {MAX_LINKS} Ogg files")));
    }
    let first = open(inputs[0].clone())?;
    if inputs.len() == 1 {
        return Ok(first);
    }
    let mut whole = first.1.clone();
    let mut links = vec![Link { input: inputs[0].clone(), start: Some(0) }];
    for input in &inputs[1..] {
        links.push(Link { input: input.clone(), start: whole.frames });
        match open(input.clone()) {
            Ok((_, link)) => append(&mut whole, &link)?,
            Err(Error::Damaged(_)) => {}
            Err(other) => return Err(other),
        }
    }
    let chain = Chain { links, is_stereo: whole.channels > 1, index: 0, current: Some(first) };
    Ok((Box::new(chain), whole))
}

fn append(whole: &mut Properties, link: &Properties) -> Result<(), Error> {
    if link.rate != whole.rate {
        let what = format!("a chain whose rate changes from {} to {} Hz", whole.rate, link.rate);
        return Err(Error::Unsupported(what));
    }
    whole.channels = whole.channels.max(link.channels);
    whole.frames = whole.frames.zip(link.frames).and_then(|(a, b)| a.checked_add(b));
    Ok(())
}

impl Chain {
    fn go_to(&mut self, index: usize) {
        self.index = index;
        self.current = self.links.get(index).and_then(|link| open(link.input.clone()).ok());
    }
}

impl Codec for Chain {
    fn next(&mut self, samples: &mut Vec<f32>) -> Status {
        let mut status = Status::CutOff;
        if let Some((codec, link)) = &mut self.current {
            status = codec.next(samples);
            if self.is_stereo && link.channels == 1 {
                *samples = samples.iter().flat_map(|&sample| [sample; 2]).collect();
            }
        }
        if !status.is_last() || self.index + 1 == self.links.len() {
            return status;
        }
        self.go_to(self.index + 1);
        if matches!(status, Status::End) { Status::Good } else { Status::Damaged }
    }

    fn seek(&mut self, frame: u64) -> Option<u64> {
        let index = self.links.iter().rposition(|it| it.start.is_some_and(|at| at <= frame))?;
        let start = self.links[index].start?;
        self.go_to(index);
        let reached = self.current.as_mut().and_then(|(codec, _)| codec.seek(frame - start));
        if reached.is_none() {
            // The frame lies beyond what this link gives, so it is found by reading on.
            self.go_to(index);
        }
        Some(start + reached.unwrap_or(0))
    }
}
