//! A picture cut into the frames of an animation.

use crate::{Error, Sprite};

/// A picture cut into frames of one size, numbered from 0 along its rows.
///
/// ```
/// use coinop_canvas::{Color, Sheet, Sprite};
///
/// let strip = Sprite::from_fn(64, 16, |x, _| Color::hsv(x as f32, 1.0, 1.0))?;
/// let sheet = Sheet::new(strip, 16, 16)?;
/// assert_eq!(sheet.frame_count(), 4);
/// assert_eq!(sheet.frame(2).width(), 16);
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    picture: Sprite,
    frame: [u32; 2],
}

impl Sheet {
    /// Cuts `picture` into frames, which must fill it exactly.
    pub fn new(picture: Sprite, frame_width: u32, frame_height: u32) -> Result<Self, Error> {
        let size = [picture.width(), picture.height()];
        let frame = [frame_width, frame_height];
        let divides = |axis: usize| size[axis] > 0 && size[axis].is_multiple_of(frame[axis]);
        if divides(0) && divides(1) {
            Ok(Self { picture, frame })
        } else {
            Err(Error::Frames { frame, size })
        }
    }

    /// How many frames there are: at least one.
    pub fn frame_count(&self) -> usize {
        (self.columns() * (self.picture.height() / self.frame[1])) as usize
    }

    /// A frame. After the last the numbers start again, so a counter loops an animation.
    pub fn frame(&self, index: usize) -> Sprite {
        let index = (index % self.frame_count()) as u32;
        let column = index % self.columns();
        let row = index / self.columns();
        let [width, height] = self.frame;
        self.picture.part(column * width, row * height, width, height)
    }

    fn columns(&self) -> u32 {
        self.picture.width() / self.frame[0]
    }
}
