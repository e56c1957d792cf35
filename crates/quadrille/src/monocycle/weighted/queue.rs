//! A monotone queue: first in, first out, with a time for each item.
//!
//! All items in one queue are due the same cost after they were pushed, so they are always in order
//! of time. With one such queue for each cost, Dijkstra's algorithm needs no heap.

/// The next time of an empty queue.
pub(super) const NEVER: u64 = u64::MAX;

/// An item with the low 32 bits of its time. That is enough, since no item is due 2^32 or more
/// after the current time.
type Slot<Item> = (u32, Item);

#[derive(Default)]
pub(super) struct Queue<Item> {
    slots: Vec<Slot<Item>>,
    first: usize,
    end: usize,
}

impl<Item: Copy + Default> Queue<Item> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.end - self.first
    }

    /// When the first item is due. `now` must not be later than that.
    #[inline(always)]
    pub(super) fn next_time(&self, now: u64) -> u64 {
        let wait = |&(time, _): &Slot<Item>| u64::from(time.wrapping_sub(now as u32));
        self.slots[self.first..self.end].first().map_or(NEVER, |slot| now + wait(slot))
    }

    pub(super) fn push(&mut self, time: u64, item: Item) {
        self.open(1).1.push_if(true, time, item);
    }

    /// Splits the queue into its front, to pop from, and its back, which has room for `room`
    /// pushes.
    ///
    /// The queue grows only here. That keeps function calls out of a search's inner loops, whose
    /// variables can then stay in registers.
    #[inline(always)]
    pub(super) fn open(&mut self, room: usize) -> (Front<'_, Item>, Back<'_, Item>) {
        if self.end + room > self.slots.len() {
            self.make_room(room);
        }
        let (waiting, free) = self.slots.split_at_mut(self.end);
        let front = Front { slots: waiting, at: self.first, first: &mut self.first };
        (front, Back { slots: free, pushed: 0, end: &mut self.end })
    }

    #[cold]
    fn make_room(&mut self, room: usize) {
        self.slots.copy_within(self.first..self.end, 0);
        (self.first, self.end) = (0, self.len());
        self.slots.resize(self.slots.len().max(2 * (self.end + room) + 256), Slot::default());
    }
}

/// The items that were waiting when the queue was opened. Dropping it removes those that were
/// popped.
pub(super) struct Front<'a, Item> {
    slots: &'a [Slot<Item>],
    at: usize,
    first: &'a mut usize,
}

impl<Item: Copy> Front<'_, Item> {
    /// The next item, if it is due at `now`.
    #[inline(always)]
    pub(super) fn pop_at(&mut self, now: u64) -> Option<Item> {
        let &(_, item) = self.slots.get(self.at).filter(|slot| slot.0 == now as u32)?;
        self.at += 1;
        Some(item)
    }
}

impl<Item> Drop for Front<'_, Item> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.first = self.at;
    }
}

/// The free room behind the items. Dropping it adds those that were pushed to the queue.
pub(super) struct Back<'a, Item> {
    slots: &'a mut [Slot<Item>],
    pushed: usize,
    end: &'a mut usize,
}

impl<Item> Back<'_, Item> {
    /// Pushes the item if `is_wanted`. It is always written, and counted only if wanted, which is
    /// faster than a branch that cannot be predicted.
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, time: u64, item: Item) {
        self.slots[self.pushed] = (time as u32, item);
        self.pushed += usize::from(is_wanted);
    }
}

impl<Item> Drop for Back<'_, Item> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.end += self.pushed;
    }
}
