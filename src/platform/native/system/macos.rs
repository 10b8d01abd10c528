//! Asks for a frame from the main thread, whose queue runs while it waits, then ends its wait.

use std::sync::mpsc::Sender;

use dispatch2::DispatchQueue;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType};
use objc2_foundation::{MainThreadMarker, NSPoint};

use crate::platform::native::timing::KeyTime;
use crate::platform::{Input, request_frame};

#[derive(Clone)]
pub struct Waker;

impl Waker {
    /// Here miniquad tells of dropped files by itself.
    pub fn new(_inputs: Sender<Input>) -> Waker {
        Waker
    }

    /// miniquad drops the times of its events.
    pub fn begin_frame(&self) -> Vec<KeyTime> {
        Vec::new()
    }

    pub fn wake(&self) {
        DispatchQueue::main().exec_async(|| {
            request_frame(0.0);
            if let Some((main_thread, event)) = MainThreadMarker::new().zip(empty_event()) {
                NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
            }
        });
    }
}

fn empty_event() -> Option<impl std::ops::Deref<Target = NSEvent>> {
    let (kind, flags) = (NSEventType::ApplicationDefined, NSEventModifierFlags::empty());
    NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
        kind, NSPoint::ZERO, flags, 0.0, 0, None, 0, 0, 0,
    )
}
