//! A file that a home computer has exported.

#[derive(Debug)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// It has no program or file in it.
    pub is_blank: bool,
    /// What the machine holds that the file does not.
    pub omissions: Vec<String>,
}
