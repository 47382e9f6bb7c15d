//! Keeping what is slow to make from one view of a level to the next.

use std::any::Any;
use std::cell::RefCell;
use std::rc::{self, Rc};
use std::sync::{self, Arc};

/// What it was made from, and the thing itself.
type Entry = (sync::Weak<dyn Any>, rc::Weak<dyn Any>);

thread_local! {
    static KEPT: RefCell<Vec<Entry>> = RefCell::default();
}

/// What `make` gives, unless something still holds one that was made for this same `source`.
///
/// A retry or a rewind makes a new view before dropping the old one. So scenery that is made
/// through this, from the part of the game that its clones share, is made once for a level.
pub fn kept<S: 'static, T: 'static>(source: &Arc<S>, make: impl FnOnce() -> T) -> Rc<T> {
    let known = KEPT.with_borrow_mut(|kept| {
        kept.retain(|(_, thing)| thing.strong_count() > 0);
        let own =
            kept.iter().filter(|(from, _)| std::ptr::addr_eq(from.as_ptr(), Arc::as_ptr(source)));
        own.into_iter().find_map(|(_, thing)| thing.upgrade()?.downcast().ok())
    });
    known.unwrap_or_else(|| {
        let thing = Rc::new(make());
        let entry: Entry = (Arc::downgrade(source) as _, Rc::downgrade(&thing) as _);
        KEPT.with_borrow_mut(|kept| kept.push(entry));
        thing
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_made_again_only_for_another_source_or_once_it_is_dropped() {
        let (level, other) = (Arc::new(()), Arc::new(()));
        let first = kept(&level, || 1);
        assert_eq!([*kept(&level, || 2), *kept(&other, || 3)], [1, 3]);
        assert_eq!(*kept(&level, || 'a'), 'a');
        drop(first);
        assert_eq!(*kept(&level, || 4), 4);
    }
}
