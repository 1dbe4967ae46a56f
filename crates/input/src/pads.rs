use crate::{Button, Event, Stick};

/// A stick that leans this far is being used. Less may be a pad that lies on the table.
const DELIBERATE_LEANING: f32 = 0.5;

/// Which gamepad an event came from. Use the number that your gamepad library gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PadId(pub usize);

/// Makes one pad of several, for an [`Input`](crate::Input) that any of them may work.
///
/// A button is down for as long as any pad holds it, and a stick follows the pad that last moved it
/// on purpose. A pad that goes away releases only what it held.
///
/// ```
/// # use coinop_input::{Button, Event, PadId, Pads};
/// let mut pads = Pads::default();
/// pads.merge(PadId(0), Event::Press(Button::PadSouth));
/// pads.merge(PadId(1), Event::Press(Button::PadSouth));
/// assert!(pads.merge(PadId(0), Event::Release(Button::PadSouth)).is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pads {
    held: Vec<(PadId, Button)>,
    /// The pad that the left and the right stick follow.
    steering: [Option<PadId>; 2],
    in_use: Option<PadId>,
}

impl Pads {
    /// The pad that was used last, while it is connected.
    pub fn in_use(&self) -> Option<PadId> {
        self.in_use
    }

    /// What an event of one pad means for all of them together. [`Event::PadLost`] comes through
    /// only for the pad in use.
    pub fn merge(&mut self, pad: PadId, event: Event) -> Vec<Event> {
        match event {
            Event::Press(button) => {
                self.in_use = Some(pad);
                if !self.held.contains(&(pad, button)) {
                    self.held.push((pad, button));
                }
                vec![event]
            }
            Event::Release(button) => self.release(pad, button).into_iter().collect(),
            Event::Stick(stick, at) => {
                let steering = &mut self.steering[stick as usize];
                if at.iter().any(|leaning| leaning.abs() > DELIBERATE_LEANING) {
                    self.in_use = Some(pad);
                    *steering = Some(pad);
                }
                if self.in_use == Some(pad) || self.in_use.is_none() {
                    steering.get_or_insert(pad);
                }
                if *steering == Some(pad) { vec![event] } else { Vec::new() }
            }
            Event::PadLost => self.remove(pad),
            _ => vec![event],
        }
    }

    fn release(&mut self, pad: PadId, button: Button) -> Option<Event> {
        self.held.retain(|held| *held != (pad, button));
        let is_up = self.held.iter().all(|(_, held)| *held != button);
        is_up.then_some(Event::Release(button))
    }

    fn remove(&mut self, pad: PadId) -> Vec<Event> {
        let its_own: Vec<_> = self.held.extract_if(.., |(holder, _)| *holder == pad).collect();
        let mut events: Vec<_> =
            its_own.into_iter().filter_map(|(_, button)| self.release(pad, button)).collect();
        for stick in [Stick::Left, Stick::Right] {
            if self.steering[stick as usize].take_if(|steering| *steering == pad).is_some() {
                events.push(Event::Stick(stick, [0.0; 2]));
            }
        }
        if self.in_use.take_if(|in_use| *in_use == pad).is_some() {
            events.push(Event::PadLost);
        }
        events
    }
}
