//! A canvas's pixels as runs of one colour. A case on its desk is mostly such runs, so this takes a fraction of the
//! memory of a copy, and is as quick to put back.

#[derive(Default)]
pub struct Runs(Vec<(u32, u32)>);

impl Runs {
    pub(super) fn of(pixels: &[u32]) -> Self {
        Self(pixels.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)).collect())
    }

    pub(super) fn unpack_into(&self, mut pixels: &mut [u32]) {
        for &(pixel, length) in &self.0 {
            let Some(run) = pixels.split_off_mut(..length as usize) else { return };
            run.fill(pixel);
        }
    }
}
