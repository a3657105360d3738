//! Counts the pixels in which the live screen differs from a picture of an original.
//!
//! The count must be the one that `bygone compare` gives for a screenshot. How a picture is read
//! depends on the screen that it is compared with, so the whole search is run again for each new
//! screen. That can take long, so it runs in the background, one search at a time, and screens that
//! come and go meanwhile are skipped.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::capture::Picture;
use crate::capture::read::{self, InputImage, PICTURE};
use crate::common::Frame;
use crate::compare::displays::{DisplayPair, NoDisplay};
use crate::devices::DeviceSpec;
use crate::engine::Session;
use crate::frontend::background_job::BackgroundJob;
use crate::frontend::host::{Host, HostTime};
use crate::frontend::reply::ReplyState;
use crate::frontend::storage::Storage;

/// While a search runs, the window looks for its result this often.
const POLL_PERIOD: Duration = Duration::from_millis(15);
/// The least time from the start of one search to the next. Nobody reads a count more often.
const SEARCH_PERIOD: Duration = Duration::from_millis(100);
/// A count is marked as out of date only after this long, or the sidebar would flicker.
const QUIET_TIME: Duration = Duration::from_millis(300);
/// How many screens' counts are kept, so that a blinking cursor needs no new searches.
const REMEMBERED_SCREENS: usize = 4;

pub struct Count {
    pub different: usize,
    /// See [`DisplayPair::caveat`].
    pub caveat: &'static str,
    /// The original, in the shape and the colour indices of the screen.
    pub original: Frame,
}

pub struct ReferenceCounter {
    original: Arc<InputImage>,
    /// The newest first. There is no count if no display was found.
    counted: VecDeque<(Picture, Option<Count>)>,
    /// The live screen, if it has not been counted.
    uncounted: Option<Picture>,
    search: Option<Search>,
    next_search_at: HostTime,
    is_late: bool,
}

struct Search {
    screenshot: Picture,
    work: BackgroundJob<Count>,
    started_at: HostTime,
}

/// Reads a picture, and refuses one that does not show the session's machine.
pub fn read_reference(storage: &dyn Storage, path: &Path, session: &Session) -> Result<InputImage> {
    let bytes = storage.read(PICTURE, path)?;
    let original = read::decode(&bytes)
        .with_context(|| format!("cannot read the picture {}", path.display()))?;
    let device = session.launch.device;
    Count::of(&Picture::native(session.screen()), &original, device)
        .map_err(|missing| anyhow!(missing.message(device, [Path::new("the screen"), path])))?;
    Ok(original)
}

impl Count {
    fn of(screen: &Picture, original: &InputImage, device: &DeviceSpec) -> Result<Self, NoDisplay> {
        let ours = InputImage {
            image: screen.to_image(),
            is_lossy: false,
        };
        let displays = DisplayPair::find([&ours, original], device)?;
        let comparison = displays.compare_pixels();

        // Two indices can have the same colour, so the search may not have chosen the screen's.
        let [_, theirs] = &displays.frames;
        let original = Frame::from_fn(screen.frame.width(), screen.frame.height(), |at| {
            if comparison.differs_at(at) {
                theirs.get(at)
            } else {
                screen.frame.get(at)
            }
        });
        Ok(Self {
            different: comparison.different,
            caveat: displays.caveat(),
            original,
        })
    }
}

impl ReferenceCounter {
    pub fn new(original: InputImage) -> Self {
        Self {
            original: Arc::new(original),
            counted: VecDeque::new(),
            uncounted: None,
            search: None,
            next_search_at: HostTime::default(),
            is_late: false,
        }
    }

    /// The count for the newest screen that has been searched, if a display was found.
    pub fn latest(&self) -> Option<&Count> {
        self.counted.front()?.1.as_ref()
    }

    /// Whether there is no result yet, or one that has been out of date for a while.
    pub fn is_counting(&self) -> bool {
        self.counted.is_empty() || self.is_late
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        if self.search.is_some() {
            Some(now + POLL_PERIOD)
        } else {
            self.uncounted.as_ref().map(|_| self.next_search_at)
        }
    }

    /// Keeps up with the session. Returns whether there is something new to show.
    pub fn follow(
        &mut self,
        session: &Session,
        has_changed: bool,
        host: &dyn Host,
        now: HostTime,
    ) -> bool {
        let mut has_news = self.poll(now);
        if has_changed || has_news || self.counted.is_empty() {
            self.look_up(Picture::native(session.screen()));
        }
        if self.search.is_none()
            && now >= self.next_search_at
            && let Some(screenshot) = self.uncounted.clone()
        {
            self.start_search(screenshot, session.launch.device, host, now);
            // A host with no threads has finished already.
            if self.poll(now) {
                self.uncounted = None;
                has_news = true;
            }
        }
        has_news
    }

    /// Brings a screen's count to the front, or notes that it needs one.
    fn look_up(&mut self, screenshot: Picture) {
        let place = self.counted.iter().position(|(old, _)| *old == screenshot);
        if let Some(known) = place.and_then(|place| self.counted.remove(place)) {
            self.counted.push_front(known);
            self.uncounted = None;
            self.is_late = false;
        } else {
            self.uncounted = Some(screenshot);
        }
    }

    fn start_search(
        &mut self,
        screenshot: Picture,
        device: &'static DeviceSpec,
        host: &dyn Host,
        now: HostTime,
    ) {
        let screen = screenshot.clone();
        let original = Arc::clone(&self.original);
        let work = BackgroundJob::start(host, move |_| Count::of(&screen, &original, device).ok());
        self.next_search_at = now + SEARCH_PERIOD;
        self.search = Some(Search {
            screenshot,
            work,
            started_at: now,
        });
    }

    /// Returns whether the search has just ended, or has just become late.
    fn poll(&mut self, now: HostTime) -> bool {
        let Some(search) = self.search.take() else {
            return false;
        };
        let count = match search.work.try_answer() {
            ReplyState::Ready(count) => Some(count),
            ReplyState::Abandoned => None,
            ReplyState::Pending => {
                let is_wanted = self.uncounted.is_some();
                let is_slow = now.since(search.started_at) >= QUIET_TIME;
                let has_become_late = is_wanted && is_slow && !self.is_late;
                self.is_late |= has_become_late;
                self.search = Some(search);
                return has_become_late;
            }
        };
        self.counted.push_front((search.screenshot, count));
        self.counted.truncate(REMEMBERED_SCREENS);
        self.is_late = false;
        true
    }
}
