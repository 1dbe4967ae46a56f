/// What was on a screen.
#[derive(Clone, PartialEq)]
pub struct Picture {
    /// Width and height.
    pub size: [u32; 2],
    /// `0xRRGGBB`, row by row.
    pub pixels: Vec<u32>,
}

impl Picture {
    /// Reads a PNG of 8 bits a channel, with or without alpha.
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut buffer).unwrap();
        let pixels = buffer.chunks_exact(frame.color_type.samples());
        let pixels = pixels.map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])).collect();
        Self { size: [frame.width, frame.height], pixels }
    }

    /// The left, top, right and bottom of all that has exactly this colour.
    pub fn bounds(&self, color: u32) -> Option<[u32; 4]> {
        let places = (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel == color);
        places
            .map(|(index, _)| (index % self.size[0], index / self.size[0]))
            .map(|(x, y)| [x, y, x + 1, y + 1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }

    /// How many different colours it has.
    pub fn colors(&self) -> usize {
        self.pixels.iter().collect::<std::collections::HashSet<_>>().len()
    }
}
