//! Recordings of version 1. TenPin's own keys are as they were, but the Palm has learned others.

use super::game::TenPin;
use crate::common::Input;
use crate::engine::OldRecordings;

impl OldRecordings for TenPin {
    fn translate(&self, input: Input) -> Vec<Input> {
        self.palm.translate_old_input(input)
    }
}
