//! The ways in which a picture could be made of blocks, and how to shrink it to one cell for each.
//!
//! A lattice is an axis across and an axis down.

use std::cmp::Reverse;

use super::axis::Axis;
use crate::common::{DisplayKind, OrderByKey, Point, Rect};
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::placement::{Placement, Turn};
use crate::compare::locate::target::SearchTarget;

/// Lattices are judged by an even sample of about this many corners, because there can be a hundred
/// of them.
const MAX_SAMPLED_CORNERS: usize = 50_000;
/// Some corners lie on any lattice by chance, but not all those in a square of this many pixels a
/// side, which holds a few letters.
const TILE_SIZE: i32 = 32;
/// Each lattice takes a pass over the picture. A display fits a few: its own, and those that divide
/// its blocks. Only a pattern fits more.
const MAX_LATTICES: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    across: Axis,
    down: Axis,
}

impl Lattice {
    /// The lattices that have room for the display and explain at least `min_corners`, the coarsest
    /// first.
    pub fn candidates(
        picture: &ColourGrid,
        corners: &[Point],
        min_corners: usize,
        target: SearchTarget,
    ) -> Vec<Self> {
        if corners.is_empty() {
            return Vec::new();
        }
        let mut in_columns = vec![0; picture.width as usize];
        let mut in_rows = vec![0; picture.height as usize];
        for corner in corners {
            in_columns[corner.x as usize] += 1;
            in_rows[corner.y as usize] += 1;
        }
        let shorter_side = target.size().x.min(target.size().y);
        let axes_down = Axis::candidates(&in_rows, shorter_side);
        let mut lattices = Vec::new();
        for across in Axis::candidates(&in_columns, shorter_side) {
            lattices.extend(axes_down.iter().map(|&down| Self { across, down }));
        }
        let interval = corners.len() / MAX_SAMPLED_CORNERS + 1;
        let sample: Vec<Point> = corners.iter().copied().step_by(interval).collect();
        lattices.retain(|lattice| {
            lattice.could_show(picture, target)
                && lattice.count_explained_corners(picture, &sample) >= min_corners
        });
        lattices.order_by_key(|Self { across, down }| {
            Reverse((
                across.period * down.period,
                across.block_size * down.block_size,
            ))
        });
        lattices.truncate(MAX_LATTICES);
        lattices
    }

    fn could_show(self, picture: &ColourGrid, target: SearchTarget) -> bool {
        let room = self.blocks_in(picture);
        let mut sizes = Turn::ALL.iter().map(|turn| turn.size_of(target.size()));
        let has_room = sizes.any(|size| size.x <= room.x && size.y <= room.y);
        // Only an LCD has lines between its pixels, and they run both ways.
        match [self.across, self.down].map(Axis::has_grid_lines) {
            [false, false] => has_room,
            [true, true] => has_room && target.raster.display == DisplayKind::Lcd,
            _ => false,
        }
    }

    /// Counts the corners in those tiles of the picture that have no corner off this lattice.
    fn count_explained_corners(self, picture: &ColourGrid, corners: &[Point]) -> usize {
        #[derive(Clone, Default)]
        struct Tile {
            corners: usize,
            has_corner_off_lattice: bool,
        }

        let columns = picture.width / TILE_SIZE + 1;
        let rows = picture.height / TILE_SIZE + 1;
        let mut tiles = vec![Tile::default(); (columns * rows) as usize];
        for &corner in corners {
            let column = corner.x / TILE_SIZE;
            let row = corner.y / TILE_SIZE;
            let tile = &mut tiles[(row * columns + column) as usize];
            tile.corners += 1;
            tile.has_corner_off_lattice |= self.node_at(corner).is_none();
        }
        let clean_tiles = tiles.iter().filter(|tile| !tile.has_corner_off_lattice);
        clean_tiles.map(|tile| tile.corners).sum()
    }

    /// Whether it takes every other pixel for a grid line. Every corner lies on such a lattice.
    pub fn fits_anything(self) -> bool {
        self.across.has_grid_lines() && self.across.period == 2
    }

    /// How many blocks the picture has, across and down.
    fn blocks_in(self, picture: &ColourGrid) -> Point {
        let columns = self.across.blocks_in(picture.width);
        let rows = self.down.blocks_in(picture.height);
        Point::new(columns, rows)
    }

    /// A node is a point where four blocks meet, and is named by the one to its lower right.
    /// Returns the node that a corner of the picture lies on, if any.
    pub fn node_at(self, corner: Point) -> Option<Point> {
        let column = self.across.boundary_at(corner.x)?;
        let row = self.down.boundary_at(corner.y)?;
        Some(Point::new(column, row))
    }

    /// Where the display is, if its active area is these blocks.
    pub fn placement(self, blocks: Rect, turn: Turn) -> Placement {
        let Self { across, down } = self;
        Placement {
            active: Rect::new(
                across.position_of(blocks.x),
                down.position_of(blocks.y),
                blocks.width * across.period,
                blocks.height * down.period,
            ),
            frame: None,
            turn,
            grid_line: Point::new(
                across.period - across.block_size,
                down.period - down.block_size,
            ),
        }
    }

    /// The picture with one cell for each block.
    pub fn shrink(self, picture: &ColourGrid) -> ColourGrid {
        let Self { across, down } = self;
        let size = self.blocks_in(picture);
        ColourGrid::from_fn(size.x, size.y, |block| {
            let x = across.position_of(block.x);
            let y = down.position_of(block.y);
            picture.colour_of_block(Rect::new(x, y, across.block_size, down.block_size))
        })
    }
}
