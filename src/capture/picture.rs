//! Indexed pictures, ready to be written.

use std::iter::repeat_n;

use image::RgbImage;

use crate::common::{Frame, Point, Rgb, Screen};

/// A frame with the colours of its indices.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub frame: Frame,
    pub palette: Vec<Rgb>,
}

impl Picture {
    /// A display as the hardware scans it.
    pub fn native(screen: Screen) -> Self {
        Self {
            frame: screen.frame,
            palette: screen.palette,
        }
    }

    /// A display as the player sees it.
    pub fn upright(screen: &Screen) -> Self {
        Self {
            frame: screen.upright(),
            palette: screen.palette.clone(),
        }
    }

    /// The colour of an index, or black if the palette does not have it.
    pub fn colour(&self, index: u8) -> Rgb {
        let colour = self.palette.get(usize::from(index));
        colour.copied().unwrap_or(Rgb::BLACK)
    }

    /// The picture in the middle of a square. The margin's colour is added to the palette, which
    /// must have room for it.
    pub fn squared(mut self, margin: Rgb) -> Self {
        let margin_index = self.palette.len() as u8;
        self.palette.push(margin);

        let bounds = self.frame.bounds();
        let side = bounds.width.max(bounds.height);
        let left = (side - bounds.width) / 2;
        let top = (side - bounds.height) / 2;
        let mut square = Frame::new(side, side);
        square.fill(square.bounds(), margin_index);
        for (y, row) in (top..).zip(self.rows()) {
            square.set_row(Point::new(left, y), row);
        }
        self.frame = square;
        self
    }

    /// The picture with each pixel made into a block of this width and height.
    pub fn enlarged(mut self, block: Point) -> Self {
        if block == Point::new(1, 1) {
            return self;
        }
        let mut large = Frame::new(self.frame.width() * block.x, self.frame.height() * block.y);
        for (y, row) in (0..).zip(self.rows()) {
            let widened = |&index| repeat_n(index, block.x as usize);
            let wide_row: Vec<u8> = row.iter().flat_map(widened).collect();
            for line in 0..block.y {
                large.set_row(Point::new(0, y * block.y + line), &wide_row);
            }
        }
        self.frame = large;
        self
    }

    /// The indices of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.frame
            .pixels()
            .chunks(self.frame.width().max(1) as usize)
    }

    /// The palette as PNG and GIF store it: red, green and blue for each index.
    pub fn palette_bytes(&self) -> Vec<u8> {
        self.palette.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn to_image(&self) -> RgbImage {
        // With a colour for every index, the loop has nothing to check.
        let colours: [[u8; 3]; 256] = std::array::from_fn(|index| self.colour(index as u8).0);
        let indices = self.frame.pixels().iter();
        let pixels = Vec::from_iter(indices.map(|&index| colours[usize::from(index)]));
        let bytes = pixels.into_flattened();
        RgbImage::from_raw(self.frame.width() as u32, self.frame.height() as u32, bytes)
            .expect("a frame has an index for every pixel")
    }
}
