//! The drawing, where it came from, and its undo history.

use std::collections::VecDeque;
use std::mem;

use crate::engine::editor::{Editor, EditorInput, Gesture};

/// The largest drawing takes some 50 KiB for each step.
const MOST_STEPS: usize = 500;

/// A drawing as it is opened or made.
pub struct OpenedDrawing {
    pub editor: Box<dyn Editor>,
    pub origin: Origin,
}

#[derive(Default)]
pub struct Origin {
    /// Empty until it has one.
    pub name: String,
    /// The editor's bytes when it was opened, made or saved. A draft has none.
    pub unchanged: Option<Vec<u8>>,
    /// The file that it was opened from or saved to, as that was then.
    pub file: Option<Vec<u8>>,
}

pub struct Work {
    editor: Box<dyn Editor>,
    /// The editor's, kept because they are compared at every input.
    bytes: Vec<u8>,
    pub origin: Origin,
    undo_steps: VecDeque<Step>,
    redo_steps: Vec<Step>,
    /// Whether the gesture that is under way has made its step already.
    gesture_has_step: bool,
}

struct Step {
    editor: Box<dyn Editor>,
    /// Only for a step to another drawing. So a name outlasts the undo of what was drawn before it.
    origin: Option<Origin>,
}

impl Work {
    pub fn new(OpenedDrawing { editor, origin }: OpenedDrawing) -> Self {
        Self {
            bytes: editor.bytes(),
            editor,
            origin,
            undo_steps: VecDeque::new(),
            redo_steps: Vec::new(),
            gesture_has_step: false,
        }
    }

    pub fn editor(&self) -> &(dyn Editor + 'static) {
        self.editor.as_ref()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether it holds anything that the user has drawn and not saved.
    pub fn has_changes(&self) -> bool {
        self.origin.unchanged.as_ref() != Some(&self.bytes)
    }

    pub fn is_in_a_file(&self) -> bool {
        self.origin.file.is_some() && !self.has_changes()
    }

    pub fn input(&mut self, input: EditorInput) {
        let before = self.editor.clone();
        if self.editor.input(input) == Gesture::Begins {
            self.gesture_has_step = false;
        }
        let bytes = self.editor.bytes();
        if bytes != self.bytes && !self.gesture_has_step {
            self.add_step(Step {
                editor: before,
                origin: None,
            });
            self.gesture_has_step = true;
        }
        self.bytes = bytes;
    }

    /// Undo brings the old drawing back.
    pub fn replace(&mut self, OpenedDrawing { editor, origin }: OpenedDrawing) {
        let origin = Some(origin);
        let back = self.go_to(Step { editor, origin });
        self.add_step(back);
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.undo_steps.pop_back() else {
            return false;
        };
        let forward = self.go_to(step);
        self.redo_steps.push(forward);
        true
    }

    /// Returns false if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.redo_steps.pop() else {
            return false;
        };
        let back = self.go_to(step);
        self.undo_steps.push_back(back);
        true
    }

    fn add_step(&mut self, step: Step) {
        if self.undo_steps.len() == MOST_STEPS {
            self.undo_steps.pop_front();
        }
        self.undo_steps.push_back(step);
        self.redo_steps.clear();
    }

    /// Returns the step that leads back.
    fn go_to(&mut self, mut step: Step) -> Step {
        mem::swap(&mut self.editor, &mut step.editor);
        if let Some(origin) = &mut step.origin {
            mem::swap(&mut self.origin, origin);
        }
        self.editor.input(EditorInput::Finish);
        self.bytes = self.editor.bytes();
        self.gesture_has_step = false;
        step
    }
}
